import "./result.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameView, Reward } from "../../ipc/bindings.ts";
import { showError } from "../../shared/app/messages.ts";
import { goTo } from "../../shared/app/navigation.ts";
import { call } from "../../shared/backend/call.ts";
import { Button } from "../../shared/components/Button.tsx";
import { Confetti } from "../../shared/components/Confetti.tsx";
import { CopyButton } from "../../shared/components/CopyButton.tsx";
import { Dialog } from "../../shared/components/Dialog.tsx";
import { Figures, SampleTile, Stars } from "../../shared/components/Marks.tsx";
import { achievementLines, type RewardLine, RewardList } from "../../shared/components/RewardList.tsx";
import { formatNumber, formatTime } from "../../shared/i18n/format.ts";
import { text } from "../../shared/i18n/text.ts";
import { useInputIdle } from "../../shared/lib/inputIdle.ts";
import { deal, leave } from "./launch.ts";
import { AgainButtons, LeaveButton, ShareButton } from "./Panels.tsx";
import { faces, playTool, scene, view } from "./session.ts";
import { TOOLS } from "./Toolbar.tsx";
import { dailyResult } from "./titles.ts";

/** The panel waits for the last tile to land and the tapping to stop, or a stray tap could press it. */
const SETTLE_MS = 550;

export function ResultPanel() {
  const settled = useInputIdle(SETTLE_MS, scene.peek().events.length === 0);
  if (!settled) return null;
  const game = view.value;
  return game.status === "won" && game.reward ? (
    <WinPanel game={game} reward={game.reward} />
  ) : (
    <LossPanel game={game} />
  );
}

function WinPanel({ game, reward }: { game: GameView; reward: Reward }) {
  const { result: words, common } = text();
  const { next, title, score, timeMs } = game;
  const { stars, finale, dailyStreak } = reward;
  const day = title.origin.type === "daily" ? title.origin.date : null;
  const lessonLearnt = game.lesson !== null && stars === 3;
  const heading = finale ? words.finale : day && next ? words.warmedUp : words.won;
  return (
    <Dialog
      name={finale ? "finale" : "won"}
      title={heading}
      mood="delighted"
      onBack={leave}
      backdrop={<Confetti />}
    >
      {stars !== null && <Stars count={stars} />}
      {finale && <FinaleTiles />}
      <Figures
        figures={[
          [common.score, formatNumber(score)],
          [common.time, formatTime(finale?.timeMs ?? timeMs)],
        ]}
      />
      <RewardList lines={rewardLines(game, reward)} />
      <div class="button-row">
        {next && (
          <Button icon="play" look="primary" action="next" onClick={() => deal(next).catch(showError)}>
            {day ? words.bigBoard : words.next}
          </Button>
        )}
        {!lessonLearnt && (
          <>
            {day && stars !== null && !next ? (
              <CopyButton
                action="copy-result"
                label={text().daily.copyResult}
                content={() => dailyResult(day, { stars, score, timeMs }, dailyStreak ?? 0)}
              />
            ) : (
              <ShareButton />
            )}
            <AgainButtons />
            <ReviewButton />
          </>
        )}
        <LeaveButton />
      </div>
    </Dialog>
  );
}

/** A row of animated tiles, shown at the end of the Hanzi run. */
function FinaleTiles() {
  return (
    <>
      <div class="sample-row parade">
        {[0, 1, 2, 3, 4, 5].map((kind) => (
          <SampleTile key={kind} faces="hanzi" kind={kind} />
        ))}
      </div>
      <p>{text().result.finaleDetail}</p>
    </>
  );
}

function rewardLines(game: GameView, reward: Reward): RewardLine[] {
  const { result: words, daily } = text();
  const { stars, place, fastest, dailyStreak, finale } = reward;
  return [
    ["crown", finale?.place && words.runPlace(finale.place)],
    // The figures above a finale are the run's, which the last level's own place is not about.
    ["trophy", !finale && place && words.place(place)],
    ["zap", !finale && fastest && words.fastest],
    ["sparkles", game.bonus > 0 && words.bonus(formatNumber(game.bonus))],
    ["flame", dailyStreak && daily.streakOf(dailyStreak)],
    ...achievementLines(reward.achievements),
    ["info", stars === null && words.noRecords],
    ["info", reward.replay && words.replay],
    ["info", game.run === "unranked" && words.runUnranked],
    ["info", stars !== null && stars < 3 && (game.assisted ? words.assisted : words.moreStars)],
  ];
}

function LossPanel({ game }: { game: GameView }) {
  const words = text().result;
  const canBeSaved = useRescue(game);
  return (
    <Dialog name="lost" title={words.lost} mood="sad" onBack={leave}>
      <div class="sample-row full-tray" style={{ "--slots": game.slots }}>
        {game.tray.map(({ id, kind }) => (
          <SampleTile key={id} faces={faces.value} kind={kind} named />
        ))}
      </div>
      <p aria-live="polite">{canBeSaved ? words.canRevive : words.lostDetail(game.tilesLeft)}</p>
      <RewardList lines={achievementLines(game.reward?.achievements ?? [])} />
      {game.usable.length > 0 && (
        <div class="revive">
          {game.usable.map((tool) => (
            <Button
              key={tool}
              icon={TOOLS[tool].icon}
              look="primary"
              action={tool}
              onClick={() => playTool(tool)}
            >
              {text().tools[tool]}
            </Button>
          ))}
        </div>
      )}
      <Button icon="history" action="review" onClick={() => goTo("review")}>
        {words.whereLost}
      </Button>
      <div class="button-row">
        <AgainButtons />
        <ShareButton />
        <LeaveButton />
      </div>
    </Dialog>
  );
}

/** Whether a search has shown that the tools in hand can save this lost game. */
function useRescue({ game, moves, usable }: GameView): boolean {
  const found = useSignal(-1);
  useEffect(() => {
    if (usable.length === 0) return;
    call("check_rescue", { game }).then((rescue) => {
      if (rescue === "possible") found.value = moves;
    }, showError);
  }, [game, moves]);
  return found.value === moves;
}

function ReviewButton() {
  return (
    <Button icon="history" action="review" onClick={() => goTo("review")}>
      {text().review.title}
    </Button>
  );
}
