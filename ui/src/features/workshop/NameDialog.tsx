import { useSignal } from "@preact/signals";
import { Button } from "../../shared/components/Button.tsx";
import { Dialog } from "../../shared/components/Dialog.tsx";
import { useFormSubmit } from "../../shared/components/formSubmit.ts";
import { text } from "../../shared/i18n/text.ts";

interface Props {
  title: string;
  name: string;
  /** If it rejects, the dialog stays and says why. */
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, name, onSave, onClose }: Props) {
  const words = text().workshop;
  const entered = useSignal(name);
  const { problem, attempt } = useFormSubmit();
  const save = () => attempt(() => onSave(entered.value).then(onClose));
  const saveOnEnter = (event: KeyboardEvent) => {
    // In a Chinese input method, Enter only ends the word.
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    save();
  };
  return (
    <Dialog name="level-name" title={title} onBack={onClose}>
      <input
        class="text-field"
        enterkeyhint="done"
        aria-label={words.name}
        placeholder={words.untitled}
        value={entered.value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => {
          entered.value = event.currentTarget.value;
        }}
        onKeyDown={saveOnEnter}
      />
      <p class="error-text" role="alert">
        {problem.value}
      </p>
      <div class="button-row">
        <Button action="close" onClick={onClose}>
          {text().common.cancel}
        </Button>
        <Button icon="check" action="save-name" onClick={save}>
          {words.save}
        </Button>
      </div>
    </Dialog>
  );
}
