import { text } from "../../../shared/i18n/text.ts";
import { analysed, step } from "./session.ts";

interface Props {
  length: number;
  /** What a screen reader says of the move that is shown. */
  told: string;
  onSeek: (step: number) => void;
}

/** Black's chance of winning over the game, with the blunders marked. It is also the timeline. */
export function Graph({ length, told, onSeek }: Props) {
  const across = (moves: number) => (moves / Math.max(length, 1)) * 100;
  const points = Object.values(analysed.value).map(({ moves, analysis, blunder }) => ({
    x: across(moves),
    y: 94 - analysis.blackChance * 88,
    blunder,
  }));
  const from = points[0]?.x ?? 100;
  return (
    <div class="graph" data-analysed={points.length > length}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="white" d={`M${from} 0H100V100H${from}z`} />
        <path class="black" d={`M${from} 100${points.map(({ x, y }) => `L${x} ${y}`).join("")}V100z`} />
        <path class="even" d="M0 50H100" />
        <path class="now" d={`M${across(step.value)} 0V100`} />
        {points.map(({ x, y, blunder }) => blunder && <path key={x} class="slip" d={`M${x} ${y}h.01`} />)}
      </svg>
      <input
        class="invisible-input"
        type="range"
        max={length}
        value={step.value}
        aria-label={text().review.timeline}
        aria-valuetext={told}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
