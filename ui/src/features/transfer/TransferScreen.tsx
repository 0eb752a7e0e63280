import "./transfer.css";
import { useEffect } from "preact/hooks";
import { Button } from "../../shared/components/Button.tsx";
import { Dialog } from "../../shared/components/Dialog.tsx";
import { Page } from "../../shared/components/Page.tsx";
import { text } from "../../shared/i18n/text.ts";
import { Backups } from "./Backups.tsx";
import { OfferPanel } from "./OfferPanel.tsx";
import { busy, decline, exportProgress, failure, offer, offerImport, offerReset } from "./offer.ts";

export function TransferScreen() {
  const words = text().transfer;
  const dismiss = () => {
    failure.value = null;
  };
  // A reply that came as the player was leaving must not show on the next visit.
  useEffect(
    () => () => {
      dismiss();
      decline();
    },
    [],
  );
  return (
    <Page name="transfer" title={words.title}>
      <section class="card stack">
        <h2>{words.move.title}</h2>
        <p>{words.move.about}</p>
        <div class="button-row">
          <Button icon="save" action="export" onClick={exportProgress}>
            {words.move.export}
          </Button>
          <Button icon="folder-open" action="import" onClick={offerImport}>
            {words.move.import}
          </Button>
        </div>
      </section>
      <Backups />
      <section class="card stack">
        <h2>{words.reset.title}</h2>
        <p>{words.reset.about}</p>
        <Button icon="rotate-ccw" action="reset" onClick={() => offerReset(false)}>
          {words.reset.button}
        </Button>
      </section>
      <div role="status">
        {busy.value && !offer.value && <p class="card toast working">{words.working}</p>}
      </div>
      {offer.value && <OfferPanel {...offer.value} />}
      {failure.value && (
        <Dialog name="transfer-trouble" title={words.unchanged} mood="worried" onBack={dismiss}>
          <p>{failure.value}</p>
          <Button action="close" onClick={dismiss}>
            {text().common.close}
          </Button>
        </Dialog>
      )}
    </Page>
  );
}
