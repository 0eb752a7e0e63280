import "./opponent-choice.css";
import type { Opponent } from "../../../ipc/bindings.ts";
import { Icon } from "../../../shared/art/Icon.tsx";
import { overview } from "../../../shared/backend/overview.ts";
import { Button } from "../../../shared/components/Button.tsx";
import { Choice } from "../../../shared/components/Fields.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { OPPONENTS, strengthOf } from "../opponents.ts";
import { Portrait } from "../players.tsx";

interface Props {
  /** `null` for a second person. */
  value: Opponent | null;
  onChange: (opponent: Opponent | null) => void;
}

/** Every opponent from the weakest to the strongest, who the chosen one is, and who would suit the player. */
export function OpponentChoice({ value, onChange }: Props) {
  const { lobby, ladder, opponents, twoPlayers } = text().gomoku;
  const { suggested } = overview().gomoku;
  return (
    <>
      <Choice<Opponent | null>
        name="opponent"
        legend={lobby.opponent}
        look="gallery"
        options={[
          ...OPPONENTS.map((opponent) => [opponent, <OpponentLabel key={opponent} of={opponent} />] as const),
          [null, [<Icon key="icon" name="users" />, twoPlayers]],
        ]}
        value={value}
        onChange={onChange}
      />
      <div class="opponent-about" aria-live="polite">
        {value ? <About of={value} /> : <small>{lobby.twoPlayersAbout}</small>}
      </div>
      {suggested && (
        <Button icon="target" action="suggested" onClick={() => onChange(suggested)}>
          {ladder.suggestion(opponents[suggested].name)}
        </Button>
      )}
    </>
  );
}

function OpponentLabel({ of }: { of: Opponent }) {
  const { opponents, lobby, ladder } = text().gomoku;
  const { results, suggested } = overview().gomoku;
  return (
    <>
      <Portrait of={of} />
      <span class="opponent-name">{opponents[of].name}</span>
      <span class="offscreen">{opponents[of].level}</span>
      {(results[of]?.won ?? 0) > 0 && (
        <span class="beaten" role="img" aria-label={lobby.beaten}>
          <Icon name="check" />
        </span>
      )}
      {of === suggested && (
        <span class="suggested" role="img" aria-label={ladder.suggested}>
          <Icon name="target" />
        </span>
      )}
    </>
  );
}

function About({ of }: { of: Opponent }) {
  const { opponents, ladder, statistics } = text().gomoku;
  const tally = overview().gomoku.results[of];
  return (
    <>
      <b>{`${opponents[of].level} · ${ladder.strength(strengthOf(of), OPPONENTS.length)}`}</b>
      <small>{opponents[of].about}</small>
      {tally && <small>{ladder.yourResults(statistics.tally(tally.won, tally.drawn, tally.lost))}</small>}
    </>
  );
}
