import { Icon } from "../art/Icon.tsx";
import type { GameSummary, Mode } from "../bindings.ts";
import { text } from "../i18n/text.ts";
import { resume, savedGame } from "../play/launch.ts";
import { titleOf } from "../play/titles.ts";

interface Props {
  action: string;
  label: string;
  detail: string;
  onClick: () => void;
}

/** A screen's main way into a game. */
export function PlayButton({ action, label, detail, onClick }: Props) {
  return (
    <button type="button" class="button primary play" data-action={action} onClick={onClick}>
      <Icon name="play" />
      <span>
        {label}
        <small>{detail}</small>
      </span>
    </button>
  );
}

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
