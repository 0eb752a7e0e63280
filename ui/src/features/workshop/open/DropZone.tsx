import { useSignal } from "@preact/signals";
import { listen } from "@tauri-apps/api/event";
import { useEffect } from "preact/hooks";
import { showError, toast } from "../../../shared/app/messages.ts";
import { isOpen, type Screen } from "../../../shared/app/navigation.ts";
import { Sheep } from "../../../shared/art/Sheep.tsx";
import { call } from "../../../shared/backend/call.ts";
import { Button } from "../../../shared/components/Button.tsx";
import { Dialog } from "../../../shared/components/Dialog.tsx";
import { useFormSubmit } from "../../../shared/components/formSubmit.ts";
import { text } from "../../../shared/i18n/text.ts";
import { showMaps } from "./maps.ts";

/** These screens must be closed by their own buttons, which stop clocks and searches. */
const BUSY_SCREENS: Screen[] = ["game", "tile-puzzle", "gomoku-game", "gomoku-puzzle", "gomoku-review"];

/** Opens a file that is dropped on the window. The events come from `src-tauri/src/file_drop.rs`. */
export function DropZone() {
  const words = text().workshop.open;
  const hovering = useSignal(false);
  const { problem, attempt } = useFormSubmit();
  useEffect(() => {
    const isBusy = () => BUSY_SCREENS.some(isOpen);
    const onDrag = ({ payload }: { payload: "over" | "left" | "dropped" }) => {
      hovering.value = payload === "over" && !isBusy();
      if (payload !== "dropped") return;
      if (isBusy()) toast.value = { words: text().workshop.open.leaveFirst };
      else attempt(() => call("workshop_open_dropped", {}).then(showMaps));
    };
    // The drop zone lasts as long as the page.
    listen("file-drag", onDrag).catch(showError);
  }, []);
  const dismiss = () => {
    problem.value = "";
  };
  if (hovering.value) {
    return (
      <aside class="drop-zone" aria-label={words.drop}>
        <Sheep mood="delighted" />
        <p class="card">{words.drop}</p>
      </aside>
    );
  }
  if (!problem.value) return null;
  return (
    <Dialog name="bad-drop" title={words.failed} mood="worried" onBack={dismiss}>
      <p>{problem.value}</p>
      <Button action="close" onClick={dismiss}>
        {text().common.close}
      </Button>
    </Dialog>
  );
}
