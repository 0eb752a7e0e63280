import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { DealView, Solution } from "../../../ipc/bindings.ts";
import { showError } from "../../../shared/app/messages.ts";
import { type Mood, Sheep } from "../../../shared/art/Sheep.tsx";
import { Button } from "../../../shared/components/Button.tsx";
import { DifficultyTag, Meter } from "../../../shared/components/Marks.tsx";
import { formatTime } from "../../../shared/i18n/format.ts";
import { describeError, text } from "../../../shared/i18n/text.ts";
import { DealProgress } from "../../play/DealProgress.tsx";
import {
  band,
  board,
  cancelJob,
  continueAnalysis,
  dealAt,
  failure,
  hasAllFaces,
  type Job,
  job,
  judge,
  nextSearchMs,
} from "./opened.ts";
import { watch } from "./solution.ts";

type State =
  NonNullable<DealView["finding"]>["type"] | "exhausted" | "dealing" | "judging" | "stopped" | "failed";

const TICK_MS = 200;
const MOODS: Record<State, Mood> = {
  dealing: "thinking",
  judging: "thinking",
  winnable: "delighted",
  unwinnable: "sad",
  undecided: "worried",
  exhausted: "worried",
  stopped: "asleep",
  failed: "worried",
};

function currentState(): State {
  const task = job.value?.task;
  if (task === "dealing" || task === "judging") return task;
  if (failure.value) return "failed";
  const finding = board.value.deal?.finding;
  return finding?.type === "undecided" && finding.exhausted ? "exhausted" : (finding?.type ?? "stopped");
}

function detailOf(state: State): string {
  const words = text().workshop.verdict;
  const { finding, ways } = board.value.deal ?? {};
  if (failure.value) return describeError(failure.value);
  if (state === "winnable" && finding?.type === "winnable")
    return words.noTools(text().needs[finding.difficulty]);
  if (state === "dealing") return text().game.dealingDetail;
  if (state === "judging" || state === "undecided" || state === "exhausted") return words.details[state];
  if (state !== "unwinnable") return "";
  if (!ways) return words.proved(job.value ? words.findingTools : "");
  return words.proved(ways.length > 0 ? words.toolsWin : words.noToolsWin);
}

/** Whether the dealer already tried to make the deal shown a fair one. */
function isFairAttempt(): boolean {
  return board.value.deal?.byDealer === true && board.value.ordered !== "wild";
}

/** The solver's verdict on the deal shown. */
export function Verdict() {
  const words = text().workshop.verdict;
  const state = currentState();
  const { finding, ways } = board.value.deal ?? {};
  const needsLuck = finding?.type === "winnable" && !finding.fair && !isFairAttempt();
  const longer = state === "undecided" && nextSearchMs.value;
  const unfinished = state === "stopped" || (state === "unwinnable" && !ways);
  return (
    <section class="card stack verdict" data-verdict={state}>
      <header>
        <Sheep mood={MOODS[state]} />
        <div aria-live="polite">
          <h2>
            {words.states[state]}{" "}
            {state === "winnable" && finding?.type === "winnable" && (
              <DifficultyTag difficulty={finding.difficulty} />
            )}
          </h2>
          <p>{detailOf(state)}</p>
          {state === "winnable" && <DealerNotes />}
        </div>
      </header>
      {job.value ? (
        <Progress key={job.value} {...job.value} />
      ) : (
        <div class="button-row">
          {ways?.map((way, index) => (
            <WatchButton key={index} way={way} index={index} />
          ))}
          {longer && (
            <Button icon="search" action="search-longer" onClick={judge}>
              {words.searchFor(longer / 1000)}
            </Button>
          )}
          {(state === "unwinnable" || state === "undecided" || state === "exhausted" || needsLuck) && (
            <Button
              icon="dices"
              action="deal-fairly"
              onClick={() => dealAt(band.value === "wild" ? "medium" : band.value)}
            >
              {words.dealFairly}
            </Button>
          )}
          {unfinished && (
            <Button icon="search" action="carry-on" onClick={continueAnalysis}>
              {words.carryOn}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

function DealerNotes() {
  const words = text().workshop.verdict;
  const { deal, ordered } = board.value;
  if (!deal?.byDealer) return null;
  const missed =
    ordered !== "wild" && deal.finding?.type === "winnable" && deal.finding.difficulty !== ordered;
  return (
    <>
      {hasAllFaces(board.value) && <p>{words.redealt}</p>}
      {missed && <p>{words.nearest(text().difficulty[ordered])}</p>}
    </>
  );
}

function WatchButton({ way, index }: { way: Solution; index: number }) {
  const words = text().workshop.verdict;
  const tools = way.tools.map((tool) => text().tools[tool]);
  return (
    <Button icon="eye" action="watch" onClick={() => watch(way, index).catch(showError)}>
      {tools.length > 0 ? words.watchWith(tools) : words.watch}
    </Button>
  );
}

/** A search's bar fills as its time runs out. Dealing is limited by its work instead. */
function Progress({ ms }: Job) {
  const words = text().workshop.verdict;
  const elapsed = useSignal(0);
  useEffect(() => {
    const started = performance.now();
    const timer = setInterval(() => (elapsed.value = performance.now() - started), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="search">
      <div>
        {ms === null ? <DealProgress inWorkshop /> : <Meter fraction={Math.min(1, elapsed.value / ms)} />}
        {ms !== null && <small>{words.atMost(formatTime(Math.max(0, ms - elapsed.value) + 999))}</small>}
      </div>
      <Button action="cancel" onClick={cancelJob}>
        {text().common.cancel}
      </Button>
    </div>
  );
}
