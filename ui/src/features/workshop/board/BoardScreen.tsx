import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { BoardView, Difficulty } from "../../../ipc/bindings.ts";
import { showError } from "../../../shared/app/messages.ts";
import { Icon } from "../../../shared/art/Icon.tsx";
import { Button } from "../../../shared/components/Button.tsx";
import { Choice } from "../../../shared/components/Fields.tsx";
import { DIFFICULTIES } from "../../../shared/components/Marks.tsx";
import { Page } from "../../../shared/components/Page.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { ContinueMode } from "../../play/Continue.tsx";
import { choose } from "../../play/launch.ts";
import { CopyCodeButton, SaveFileButton } from "../ExportButtons.tsx";
import { openEditor } from "../editor/open.ts";
import { NameDialog } from "../NameDialog.tsx";
import { displayName, displaySize } from "../names.ts";
import {
  band,
  board,
  continueAnalysis,
  dealAt,
  hasAllFaces,
  job,
  keep,
  leaveBoard,
  openCount,
  restoreFaces,
  setDeepened,
} from "./opened.ts";
import { Preview } from "./Preview.tsx";
import { Verdict } from "./Verdict.tsx";

export function BoardScreen() {
  return <OpenBoard key={openCount.value} />;
}

function OpenBoard() {
  const view = board.value;
  useLayoutEffect(() => {
    continueAnalysis();
    const opening = openCount.value;
    return () => {
      // Another board that took this one's place has ended its search already.
      if (openCount.value === opening) leaveBoard();
    };
  }, []);
  // On a phone the dealer's buttons lie below the fold, and what they do shows at the top.
  const isDealing = job.value?.task === "dealing";
  useLayoutEffect(() => {
    document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
  }, [isDealing, view.deal?.byDealer]);
  return (
    <Page name="workshop-board" title={text().workshop.verdict.title} footer={<Play {...view} />}>
      <div class="board-report">
        <Verdict />
        <Facts {...view} />
        <Dealer {...view} />
        <SaveActions {...view} />
      </div>
      <ContinueMode mode="workshop" />
    </Page>
  );
}

function Play({ deal }: BoardView) {
  return (
    <div class="button-row">
      <Button
        icon="play"
        look="primary"
        action="play"
        disabled={!deal || job.value?.task === "dealing"}
        onClick={() => choose("workshop", { workshop: "opened" })}
      >
        {deal && !deal.byDealer ? text().workshop.playAsItIs : text().workshop.playDeal}
      </Button>
    </div>
  );
}

function Facts(view: BoardView) {
  const words = text().workshop;
  const { name, size, deal, source, given } = view;
  const facts = [
    source.format && words.formats[source.format],
    displaySize(size),
    deal && words.kinds(deal.kinds),
  ];
  const notes = [
    source.dropped > 0 && words.dropped(source.dropped, size.tiles + source.dropped),
    source.solutionIgnored && words.solutionIgnored,
    !hasAllFaces(view) && given > 0 && words.partlyFaced(given),
  ];
  return (
    <section class="card stack board-facts">
      <h2 class="level-text">
        <bdi>{displayName(name)}</bdi>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </h2>
      {notes.map(
        (note) =>
          note && (
            <p key={note} class="note">
              <Icon name="info" />
              {note}
            </p>
          ),
      )}
      <Deepen {...view} />
      <Preview {...view} />
    </section>
  );
}

function Deepen({ canDeepen, source: { deepened } }: BoardView) {
  const words = text().workshop.deepen;
  if (!canDeepen && !deepened) return null;
  return (
    <>
      <p aria-live="polite">{deepened ? words.done : words.offer}</p>
      <div class="button-row">
        <Button
          icon={deepened ? "undo-2" : "layers"}
          action="deepen"
          onClick={() => setDeepened(!deepened).catch(showError)}
        >
          {deepened ? words.restore : words.action}
        </Button>
      </div>
    </>
  );
}

function Dealer(view: BoardView) {
  const words = text().workshop.dealer;
  const faced = hasAllFaces(view);
  const bands = DIFFICULTIES.filter((one) => !faced || one !== "wild");
  const pick = (chosen: Difficulty) => {
    band.value = chosen;
    if (!faced) dealAt(chosen);
  };
  return (
    <section class="card stack">
      <h2>{faced ? words.fair : words.blank}</h2>
      {faced && <p>{words.fairDetail}</p>}
      <Choice
        name="difficulty"
        legend={text().free.difficulty}
        options={bands.map((one) => [one, text().difficulty[one]] as const)}
        value={band.value}
        onChange={pick}
      />
      <div class="button-row">
        <Button icon="dices" action="deal" onClick={() => dealAt(band.value)}>
          {view.deal?.byDealer ? words.again : words.deal}
        </Button>
        {faced && view.deal?.byDealer && (
          <Button icon="undo-2" action="restore" onClick={() => restoreFaces().catch(showError)}>
            {words.restore}
          </Button>
        )}
      </div>
    </section>
  );
}

function SaveActions(view: BoardView) {
  const { kept, deal, picture } = view;
  const words = text().workshop;
  const name = hasAllFaces(view) && deal?.byDealer ? words.redealName(view.name).trim() : view.name;
  const naming = useSignal(false);
  const askName = (open: boolean) => () => {
    naming.value = open;
  };
  return (
    <section class="card button-row keeping">
      <Button icon={kept ? "check" : "bookmark"} action="keep" disabled={!!kept} onClick={askName(true)}>
        <span aria-live="polite">{kept ? words.kept : words.keep}</span>
      </Button>
      <Button icon="pencil" action="edit" onClick={() => openEditor("opened")}>
        {text().editor.edit}
      </Button>
      <SaveFileButton of="opened" />
      {deal && <CopyCodeButton key={picture} of="opened" />}
      {naming.value && <NameDialog title={words.keep} name={name} onSave={keep} onClose={askName(false)} />}
    </section>
  );
}
