import { changeSettings, settings } from "../../../shared/backend/overview.ts";
import type { KeyRow } from "../../../shared/components/KeyTable.tsx";
import { shortcutsOf, type Tool } from "../../../shared/components/Tools.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { useShortcuts } from "../../../shared/lib/events.ts";
import { betterMove } from "./commentary.ts";
import { winsShown } from "./Panels.tsx";
import { edit, openReview, seek, step } from "./session.ts";

/** Listens for the analysis board's keys, and lists those that are not the tools'. */
export function useKeys(tools: Tool[], show: (panel: "menu" | "keys") => () => void): KeyRow[] {
  const { review: words, keys, moveNumbers } = text().gomoku;
  const { positions, branches, canUndo } = openReview.value;
  const at = step.value;
  const better = betterMove(at);
  const others = branches.filter((branch) => branch.step === at);
  // The line shown has the one index that the others lack.
  const shown = [...others, null].findIndex((branch, index) => branch?.index !== index);
  const toggleWins = () => {
    winsShown.value = !winsShown.value;
  };
  const rows: [...KeyRow, (() => void) | false][] = [
    [
      "V",
      words.nextVariation,
      others.length > 0 && (() => edit({ choose: (shown + 1) % (others.length + 1) }, at - 1)),
    ],
    ["T", words.tryBetter, better !== null && (() => edit({ play: [better] }, at - 1))],
    ["Delete", words.delete, at > 0 && (() => edit("delete"))],
    ["U", words.undo, canUndo && (() => edit("undo"))],
    ["W", words.forcedWins, toggleWins],
    ["N", moveNumbers, () => changeSettings({ moveNumbers: !settings.value.moveNumbers })],
    ["M", words.menu, show("menu")],
  ];
  useShortcuts({
    ...shortcutsOf(tools),
    ...Object.fromEntries(rows.map(([key, , use]) => [key, use || undefined])),
    ArrowLeft: () => seek(step.value - 1),
    ArrowRight: () => seek(step.value + 1),
    Home: () => seek(0),
    End: () => seek(positions.length),
    "?": show("keys"),
  });
  return [
    ["← →", words.stepKeys],
    ["↑ ↓", words.cursorKeys],
    ["Enter", keys.place],
    ...rows.map(([key, does]): KeyRow => [key, does]),
  ];
}
