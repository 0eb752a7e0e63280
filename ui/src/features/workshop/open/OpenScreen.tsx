import { call } from "../../../shared/backend/call.ts";
import { Page } from "../../../shared/components/Page.tsx";
import { PasteForm } from "../../../shared/components/PasteForm.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { openText, showMaps } from "./maps.ts";

export function OpenScreen() {
  const words = text().workshop.open;
  return (
    <Page name="workshop-open" title={words.title}>
      <section class="card stack">
        <p>
          {words.about} <span class="with-mouse">{words.orDrop}</span>
        </p>
        <PasteForm
          label={words.text}
          prompt={words.prompt}
          submit={{ icon: "search", action: "read", label: words.read }}
          onSubmit={openText}
          onOpenFile={() => call("workshop_open_file", {}).then(showMaps)}
        />
      </section>
      <section class="card stack">
        <h2>{words.formatsTitle}</h2>
        <ul class="formats">
          {words.formats.map(([name, forms]) => (
            <li key={name}>
              {name}
              <small>{forms}</small>
            </li>
          ))}
        </ul>
      </section>
    </Page>
  );
}
