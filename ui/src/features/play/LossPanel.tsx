import "./loss.css";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { GameView, Review, Tool } from "../../ipc/bindings.ts";
import { showError, toast } from "../../shared/app/messages.ts";
import { goTo } from "../../shared/app/navigation.ts";
import type { IconName } from "../../shared/art/Icon.tsx";
import { asCommandError, call } from "../../shared/backend/call.ts";
import { Button, IconButton } from "../../shared/components/Button.tsx";
import { Dialog } from "../../shared/components/Dialog.tsx";
import { achievementLines } from "../../shared/components/RewardList.tsx";
import { text } from "../../shared/i18n/text.ts";
import { restart } from "./launch.ts";
import { AgainButtons, LeaveButton, ShareButton } from "./Panels.tsx";
import { describeLoss, say } from "./reactions.ts";
import { panel, playTool, scene, stepBack, view } from "./session.ts";
import { useSettled } from "./settling.ts";
import { TOOLS, Toolbar } from "./Toolbar.tsx";

interface Findings {
  rescue: Tool | null;
  review: Review | null;
}

interface NextStep {
  action: string;
  icon: IconName;
  label: string;
  /** What the sheep says of it. */
  why: string;
  run: () => void;
}

/** Takes the place of the tools, so that the board stays in view, and offers one next step. */
export function LossPanel() {
  const game = view.peek();
  const settled = useSettled();
  const findings = useFindings(game);
  const next = findings && nextStep(game, findings);
  const why = settled && next?.why;
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!why || view.peek().status !== "lost") return;
    say(text().common.sentences(describeLoss(game), why));
    row.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, [why]);
  useEffect(() => {
    const [earned] = achievementLines(game.reward?.achievements ?? []);
    if (earned?.[1] && scene.peek().events.length > 0) toast.value = { words: earned[1] };
  }, []);
  const show = (which: "lost" | null) => () => {
    panel.value = which;
  };
  return (
    <>
      {settled ? (
        <div ref={row} class="tools loss" data-ready={next !== null}>
          <IconButton icon="rotate-ccw" action="restart" label={text().game.restart} onClick={restart} />
          <Button
            icon={next?.icon ?? "search"}
            look="primary"
            action={next?.action ?? "looking"}
            inactive={!next}
            onClick={() => next?.run()}
          >
            {next?.label ?? text().loss.looking}
          </Button>
          <IconButton icon="ellipsis" action="more" label={text().loss.more} onClick={show("lost")} />
        </div>
      ) : (
        <Toolbar />
      )}
      {panel.value === "lost" && <LossMenu game={game} onClose={show(null)} />}
    </>
  );
}

/** `null` until Rust has looked. A wild deal's review can take seconds and offers no step back. */
function useFindings({ game, difficulty }: GameView): Findings | null {
  const findings = useSignal<Findings | null>(null);
  useEffect(() => {
    const orNothing = (thrown: unknown) => {
      // A step back from the review ends the loss while these are on their way.
      if (asCommandError(thrown).code !== "notOver") showError(thrown);
      return null;
    };
    Promise.all([
      call("check_rescue", { game }).catch(orNothing),
      difficulty === "wild" ? null : call("review_game", { game }).catch(orNothing),
    ]).then(([rescue, review]) => {
      findings.value = { rescue, review };
    });
  }, []);
  return findings.value;
}

function nextStep({ tilesLeft }: GameView, { rescue, review }: Findings): NextStep {
  const words = text().loss;
  if (review?.canStepBack)
    return { action: "step-back", icon: "undo-2", label: words.stepBack, why: words.badLuck, run: stepBack };
  if (rescue) {
    const name = text().tools[rescue];
    const run = () => playTool(rescue);
    return { action: "rescue", icon: TOOLS[rescue].icon, label: name, why: words.toolSaves(name), run };
  }
  const turning = review?.turning;
  const why = turning?.cause.type === "mistake" ? words.mistake(turning.moves + 1) : words.toGo(tilesLeft);
  return { action: "review", icon: "history", label: words.whereLost, why, run: () => goTo("review") };
}

function LossMenu({ game, onClose }: { game: GameView; onClose: () => void }) {
  const review = () => {
    onClose();
    goTo("review");
  };
  return (
    <Dialog
      name="lost"
      title={game.stuck ? text().twists.stuckTitle : text().result.lost}
      mood="sad"
      onBack={onClose}
    >
      <div class="button-row">
        {game.usable.map((tool) => (
          <Button key={tool} icon={TOOLS[tool].icon} action={tool} onClick={() => playTool(tool)}>
            {text().tools[tool]}
          </Button>
        ))}
        <Button icon="history" action="review" onClick={review}>
          {text().review.title}
        </Button>
        <AgainButtons />
        <ShareButton />
        <LeaveButton />
        <Button icon="eye" look="primary" action="close" onClick={onClose}>
          {text().loss.seeBoard}
        </Button>
      </div>
    </Dialog>
  );
}
