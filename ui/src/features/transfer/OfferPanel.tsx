import type { Comparison, ProgressSummary } from "../../ipc/bindings.ts";
import { Icon } from "../../shared/art/Icon.tsx";
import { Button } from "../../shared/components/Button.tsx";
import { Dialog } from "../../shared/components/Dialog.tsx";
import { Switch } from "../../shared/components/Fields.tsx";
import { formatMoment, formatNumber } from "../../shared/i18n/format.ts";
import { text } from "../../shared/i18n/text.ts";
import { accept, busy, decline, offerReset } from "./offer.ts";

/** Shows what is here beside what would take its place, and asks. */
export function OfferPanel({ cause, exported, now, after, keepsLevels }: Comparison) {
  const words = text().transfer;
  const { title, column, detail, yes } = words.offers[cause];
  const figures = Object.keys(words.figures) as (keyof ProgressSummary)[];
  const rows = figures.filter((figure) => figure === "stars" || now[figure] + after[figure] > 0);
  const hasLevels = now.myLevels + now.draftTiles > 0;
  return (
    <Dialog name="offer" title={title} onBack={decline}>
      {cause !== "reset" && exported && <small>{words.savedOn(formatMoment(exported))}</small>}
      <table class="comparison">
        <thead>
          <tr>
            <td />
            <th scope="col">{words.now}</th>
            <th scope="col">{column}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((figure) => (
            <tr key={figure} data-figure={figure}>
              <th scope="row">{words.figures[figure]}</th>
              <td>{formatNumber(now[figure])}</td>
              <td class={after[figure] < now[figure] ? "error-text" : undefined}>
                {after[figure] < now[figure] && <Icon name="arrow-down" />}
                {formatNumber(after[figure])}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {cause === "reset" && hasLevels && (
        <Switch name="levels-too" label={words.levelsToo} value={!keepsLevels} onChange={offerReset} />
      )}
      {cause !== "reset" && hasLevels && keepsLevels && <small>{words.levelsStay}</small>}
      <small>{`${detail}${words.backedUp}`}</small>
      <div class="button-row">
        <Button action="no" onClick={decline}>
          {text().common.cancel}
        </Button>
        <Button action="yes" look="danger" onClick={() => accept(cause)}>
          <span aria-live="polite">{busy.value ? words.working : yes}</span>
        </Button>
      </div>
    </Dialog>
  );
}
