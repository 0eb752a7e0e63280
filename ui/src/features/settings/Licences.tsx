import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { showError } from "../../shared/app/messages.ts";
import { text } from "../../shared/i18n/text.ts";

export function Licences() {
  const words = text().about;
  // The crates' notices are long, so they are neither fetched nor laid out until asked for.
  const showsCrates = useSignal(false);
  return (
    <section class="card stack">
      <h2>{words.licences}</h2>
      <details
        class="crates"
        onToggle={(event) => {
          showsCrates.value = event.currentTarget.open;
        }}
      >
        <summary data-action="crates">{words.crates}</summary>
        {showsCrates.value && <LicenceFile path="/notices-crates.txt" />}
      </details>
      <LicenceFile path="/notices.txt" />
    </section>
  );
}

function LicenceFile({ path }: { path: string }) {
  const contents = useSignal("");
  useEffect(() => {
    fetch(path)
      .then(async (file) => {
        contents.value = await file.text();
      })
      .catch(showError);
  }, [path]);
  return (
    <p class="licences" lang="en">
      {contents.value}
    </p>
  );
}
