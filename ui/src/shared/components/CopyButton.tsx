import { useSignal } from "@preact/signals";
import { writeText } from "@tauri-apps/plugin-clipboard-manager";
import { text } from "../i18n/text.ts";
import { Button } from "./Button.tsx";

interface Props {
  label: string;
  action: string;
  content: () => string | Promise<string>;
}

/** Copies text, and shows in its label whether that worked. */
export function CopyButton({ label, action, content }: Props) {
  const outcome = useSignal<"copied" | "copyFailed" | null>(null);
  const copy = async () => {
    try {
      await writeText(await content());
      outcome.value = "copied";
    } catch {
      outcome.value = "copyFailed";
    }
  };
  return (
    <Button icon={outcome.value === "copied" ? "check" : "copy"} action={action} onClick={copy}>
      <span aria-live="polite">{outcome.value ? text().common[outcome.value] : label}</span>
    </Button>
  );
}
