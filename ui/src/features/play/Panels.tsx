import { call } from "../../shared/backend/call.ts";
import { Button } from "../../shared/components/Button.tsx";
import { CopyButton } from "../../shared/components/CopyButton.tsx";
import { Dialog } from "../../shared/components/Dialog.tsx";
import { KeyTable } from "../../shared/components/KeyTable.tsx";
import { HelpButton, SettingsButton } from "../../shared/components/Links.tsx";
import { text } from "../../shared/i18n/text.ts";
import { LOOK_KEY } from "../../stage/lookControls.ts";
import { dealAgain, leave, restart } from "./launch.ts";
import { view } from "./session.ts";
import { TOOL_ORDER, TOOLS } from "./Toolbar.tsx";

interface Closable {
  onClose: () => void;
}

export function PausePanel({ onClose }: Closable) {
  const words = text().game;
  return (
    <Dialog name="pause" title={words.paused} mood="asleep" onBack={onClose}>
      <div class="button-row">
        <Button icon="play" look="primary" action="resume" onClick={onClose}>
          {words.resume}
        </Button>
        <AgainButtons />
        <ShareButton />
        <HelpButton />
        <SettingsButton />
        <LeaveButton />
      </div>
    </Dialog>
  );
}

/** Restart, and New deal where the game has others. */
export function AgainButtons() {
  const { newDeal } = view.value;
  return (
    <>
      <Button icon="rotate-ccw" action="restart" onClick={restart}>
        {text().game.restart}
      </Button>
      {newDeal && (
        <Button icon="dices" action="new-deal" onClick={() => dealAgain(newDeal)}>
          {text().game.newDeal}
        </Button>
      )}
    </>
  );
}

export function ShareButton() {
  const { game } = view.value;
  return (
    <CopyButton
      action="copy-code"
      label={text().game.copyCode}
      content={() => call("share_code", { game })}
    />
  );
}

export function LeaveButton() {
  const testing = view.value.title.mode === "test";
  return (
    <Button icon={testing ? "undo-2" : "house"} action="leave" onClick={leave}>
      {testing ? text().workshop.backToEditor : text().game.leave}
    </Button>
  );
}

export function KeysPanel({ onClose }: Closable) {
  return (
    <Dialog name="keys" title={text().keys.title} onBack={onClose}>
      <KeyList />
      <CloseButton onClose={onClose} />
    </Dialog>
  );
}

function CloseButton({ onClose }: Closable) {
  return (
    <Button action="close" onClick={onClose}>
      {text().common.close}
    </Button>
  );
}

export function KeyList() {
  const { keys, tools, game } = text();
  const rows: [string, string][] = [
    [keys.arrows, keys.move],
    ["Enter", keys.pick],
    ...TOOL_ORDER.map((tool): [string, string] => [TOOLS[tool].key, tools[tool]]),
    [LOOK_KEY, keys.look],
    ["K", game.counts],
    ["T", keys.readTray],
    ["P", game.pause],
    ["Esc", text().common.back],
    ["?", keys.list],
  ];
  return <KeyTable rows={rows} />;
}
