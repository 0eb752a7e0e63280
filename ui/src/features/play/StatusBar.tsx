import { Icon } from "../../shared/art/Icon.tsx";
import { IconButton } from "../../shared/components/Button.tsx";
import { DifficultyTag } from "../../shared/components/Marks.tsx";
import { ScreenTitle } from "../../shared/components/Page.tsx";
import { formatNumber } from "../../shared/i18n/format.ts";
import { text } from "../../shared/i18n/text.ts";
import { useDeferred } from "../../shared/lib/frames.ts";
import { Clock, useClock } from "./Clock.tsx";
import { countsShown, toggleCounts } from "./KindCounts.tsx";
import { view } from "./session.ts";
import { titleOf } from "./titles.ts";

interface Props {
  clockRuns: boolean;
  onPause: () => void;
}

export function StatusBar({ clockRuns, onPause }: Props) {
  const { title, zen } = view.peek();
  useClock(clockRuns);
  const left = useDeferred(() => view.value.tilesLeft);
  const words = text().game;
  return (
    <header class="status">
      <IconButton icon="pause" action="pause" label={words.pause} onClick={onPause} />
      <div class="status-card">
        <ScreenTitle>{titleOf(title)}</ScreenTitle>
        {!zen && <StatusFigures />}
      </div>
      <button
        type="button"
        class="button tiles-left"
        data-action="counts"
        title={words.counts}
        aria-expanded={countsShown.value}
        onClick={toggleCounts}
      >
        <Icon name="layout-grid" />
        <span data-figure="left">{left}</span>
        <span class="offscreen">{words.counts}</span>
      </button>
    </header>
  );
}

function StatusFigures() {
  const score = useDeferred(() => formatNumber(view.value.score));
  return (
    <div class="status-figures">
      <DifficultyTag difficulty={view.peek().difficulty} />
      {/* WebKitGTK would offer a screen reader none of a span's text here. */}
      <p>
        <Icon name="trophy" />
        <span class="offscreen">{text().common.score}</span>
        <span data-figure="score">{score}</span>
      </p>
      <span>
        <Icon name="clock" />
        <Clock />
      </span>
    </div>
  );
}
