import { useSignal } from "@preact/signals";
import { readText } from "@tauri-apps/plugin-clipboard-manager";
import { asCommandError } from "../app/commands.ts";
import { Button } from "../components/Button.tsx";
import { Dialog } from "../components/Dialog.tsx";
import { describeError, text } from "../i18n/text.ts";
import { deal, mayReplace } from "../play/launch.ts";

export function CodeDialog({ onClose }: { onClose: () => void }) {
  const words = text().free;
  const code = useSignal("");
  const problem = useSignal("");
  const enter = (entered: string) => {
    code.value = entered;
    problem.value = "";
  };
  const paste = () =>
    readText().then(enter, () => {
      problem.value = words.nothingToPaste;
    });
  const play = async () => {
    if (!(await mayReplace("shared"))) return;
    await deal({ code: code.value }).catch((thrown: unknown) => {
      const error = asCommandError(thrown);
      if (error.code !== "cancelled") problem.value = describeError(error);
    });
  };
  return (
    <Dialog name="code" title={words.playCode} onBack={onClose}>
      <textarea
        class="text-field"
        rows={3}
        spellcheck={false}
        aria-label={words.code}
        placeholder={words.codePrompt}
        value={code.value}
        onInput={(event) => enter(event.currentTarget.value)}
      />
      <p class="error-text" role="alert">
        {problem.value}
      </p>
      <div class="button-row">
        <Button action="close" onClick={onClose}>
          {text().common.cancel}
        </Button>
        <Button icon="clipboard-paste" action="paste" onClick={paste}>
          {words.paste}
        </Button>
        <Button icon="play" look="primary" action="play-code" disabled={!code.value.trim()} onClick={play}>
          {text().home.play}
        </Button>
      </div>
    </Dialog>
  );
}
