import type { GameSummary, Mode } from "../../ipc/bindings.ts";
import { PlayButton } from "../../shared/components/PlayButton.tsx";
import { text } from "../../shared/i18n/text.ts";
import { resume, savedGame } from "./launch.ts";
import { titleOf } from "./titles.ts";

export function ContinueButton({ game: { title, status, tilesLeft } }: { game: GameSummary }) {
  const state = status === "playing" ? text().game.tilesLeft(tilesLeft) : text().result[status];
  return (
    <PlayButton
      action="continue"
      label={text().home.continue}
      detail={`${titleOf(title)} · ${state}`}
      onClick={() => resume(title.mode)}
    />
  );
}

/** Offers a mode's game in progress, if it has one. */
export function ContinueMode({ mode }: { mode: Mode }) {
  const game = savedGame(mode);
  return game ? <ContinueButton game={game} /> : null;
}
