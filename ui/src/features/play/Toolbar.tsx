import { useComputed } from "@preact/signals";
import type { Tool } from "../../ipc/bindings.ts";
import { Icon, type IconName } from "../../shared/art/Icon.tsx";
import { text } from "../../shared/i18n/text.ts";
import { useDeferred } from "../../shared/lib/frames.ts";
import { playTool, view } from "./session.ts";

export const TOOLS: Record<Tool, { icon: IconName; key: string }> = {
  undo: { icon: "undo-2", key: "U" },
  shuffle: { icon: "shuffle", key: "S" },
  moveOut: { icon: "arrow-up-from-line", key: "M" },
  moreSlots: { icon: "square-plus", key: "E" },
  hint: { icon: "lightbulb", key: "H" },
};

export const TOOL_ORDER = Object.keys(TOOLS) as Tool[];

export function Toolbar() {
  return (
    <fieldset class="tools" aria-label={text().game.tools}>
      {TOOL_ORDER.map((tool) => (
        <ToolButton key={tool} tool={tool} />
      ))}
    </fieldset>
  );
}

/** A tool that cannot be used still takes a press, so that the sheep can say why not. */
function ToolButton({ tool }: { tool: Tool }) {
  const left = useComputed(() => view.value.tools[tool]).value;
  const usable = useDeferred(() => view.value.usable.includes(tool));
  const taught = useComputed(() => view.value.lesson === tool && usable.value).value;
  const given = useComputed(() => view.value.allowance[tool] !== 0).value;
  const { icon, key } = TOOLS[tool];
  if (!given) return null;
  return (
    <button
      type="button"
      class={`button tool ${taught ? "taught" : ""}`}
      data-tool={tool}
      data-usable={usable}
      aria-keyshortcuts={key}
      title={`${text().toolHelp[tool]} (${key})`}
      onClick={() => playTool(tool)}
    >
      <Icon name={icon} />
      <span class="tool-name">{text().tools[tool]}</span>
      <span class="tool-count" aria-hidden="true">
        {left ?? "∞"}
      </span>
      {left !== null && <span class="offscreen">{text().game.usesLeft(left)}</span>}
    </button>
  );
}
