import { Dialog } from "../../shared/components/Dialog.tsx";
import { PasteForm } from "../../shared/components/PasteForm.tsx";
import { text } from "../../shared/i18n/text.ts";
import { confirmReplace, deal } from "../play/launch.ts";

export function CodeDialog({ onClose }: { onClose: () => void }) {
  const words = text().free;
  const play = async (code: string) => {
    if (await confirmReplace("shared")) await deal({ code });
  };
  return (
    <Dialog name="code" title={words.playCode} onBack={onClose}>
      <PasteForm
        label={words.code}
        prompt={words.codePrompt}
        submit={{ icon: "play", action: "play-code", label: text().home.play }}
        onSubmit={play}
        onCancel={onClose}
      />
    </Dialog>
  );
}
