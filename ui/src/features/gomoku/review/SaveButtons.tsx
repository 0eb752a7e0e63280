import { useSignal } from "@preact/signals";
import type { RecordFormat, RecordRef } from "../../../ipc/bindings.ts";
import { asCommandError, call } from "../../../shared/backend/call.ts";
import { Button } from "../../../shared/components/Button.tsx";
import { CopyButton } from "../../../shared/components/CopyButton.tsx";
import { describeError, text } from "../../../shared/i18n/text.ts";

const FILE_FORMATS = ["sgf", "psq"] as const;

/** Writes a game to a file, or to the clipboard. */
export function SaveButtons({ of }: { of: RecordRef }) {
  const words = text().gomoku.library;
  const saved = useSignal<RecordFormat | null>(null);
  const problem = useSignal("");
  const save = async (format: RecordFormat) => {
    problem.value = "";
    saved.value = null;
    try {
      if (await call("gomoku_save_file", { of, format })) saved.value = format;
    } catch (thrown) {
      problem.value = describeError(asCommandError(thrown));
    }
  };
  return (
    <>
      <div class="button-row">
        {FILE_FORMATS.map((format) => (
          <Button
            key={format}
            icon={saved.value === format ? "check" : "save"}
            action={`save-${format}`}
            onClick={() => save(format)}
          >
            <span aria-live="polite">{saved.value === format ? words.saved : words.saveAs[format]}</span>
          </Button>
        ))}
        <CopyButton
          action="copy-moves"
          label={words.copyMoves}
          content={() => call("gomoku_write_text", { of, format: "moves" })}
        />
      </div>
      {problem.value && (
        <p class="error-text" role="alert">
          {problem.value}
        </p>
      )}
    </>
  );
}
