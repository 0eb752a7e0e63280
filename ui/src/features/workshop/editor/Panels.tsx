import type { ComponentChildren } from "preact";
import { askToConfirm } from "../../../shared/app/messages.ts";
import { Button, IconButton } from "../../../shared/components/Button.tsx";
import { Dialog } from "../../../shared/components/Dialog.tsx";
import { KeyTable } from "../../../shared/components/KeyTable.tsx";
import type { Tool } from "../../../shared/components/Tools.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { send } from "./edits.ts";
import { save } from "./open.ts";
import { draft, layer, panel, show } from "./state.ts";

/** A dialog that may be long, and so is closed from its top. */
export function Panel({
  name,
  title,
  children,
}: {
  name: string;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <Dialog name={`editor-${name}`} title={title} onBack={show(null)}>
      {/* It comes first and takes the focus, so that no field calls up a phone's keyboard unasked. */}
      <IconButton icon="x" action="close" label={text().common.close} onClick={show(null)} />
      {children}
    </Dialog>
  );
}

export function MenuPanel() {
  const words = text().editor;
  const { level, tiles } = draft.value;
  const clear = async () => {
    if (!(await askToConfirm(words.ask.clear))) return;
    panel.value = null;
    layer.value = 1;
    await send({ type: "clear" });
  };
  return (
    <Panel name="menu" title={words.title}>
      <Button icon="sliders-horizontal" action="details" onClick={show("details")}>
        {words.details.title}
      </Button>
      <Button icon="layout-grid" action="start" onClick={show("start")}>
        {words.start.title}
      </Button>
      {level !== null && (
        <Button icon="copy-plus" action="save-as-new" onClick={() => save("asNew")}>
          {words.saveAsNew}
        </Button>
      )}
      <Button icon="trash-2" action="clear" disabled={tiles.length === 0} onClick={clear}>
        {words.clear}
      </Button>
      <Button icon="keyboard" action="keys" onClick={show("keys")}>
        {text().keys.title}
      </Button>
      <small>{words.draftIsKept}</small>
    </Panel>
  );
}

export function EditorKeys({ tools }: { tools: Tool[] }) {
  const { keys, common, editor } = text();
  const rows: [string, string][] = [
    [keys.arrows, editor.keys.arrows],
    ["Enter", editor.keys.enter],
    ["Shift", editor.keys.shift],
    ["Delete", editor.keys.erase],
    ...tools.map(({ key, label }): [string, string] => [key, label]),
    ["[ ]", editor.keys.layers],
    ["L", editor.layers.title],
    ["Z", editor.undo],
    ["Y", editor.redo],
    ["− + 0", editor.keys.zoom],
    ["N", editor.details.title],
    ["Esc", common.back],
    ["?", keys.list],
  ];
  return (
    <Panel name="keys" title={keys.title}>
      <KeyTable rows={rows} />
      <small>{editor.keys.mouse}</small>
    </Panel>
  );
}
