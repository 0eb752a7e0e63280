import { showError } from "../../../shared/app/messages.ts";
import { Page } from "../../../shared/components/Page.tsx";
import { Thumbnail } from "../../../shared/components/Thumbnail.tsx";
import { describeError, text } from "../../../shared/i18n/text.ts";
import { showBoard } from "../board/opened.ts";
import { displayName, displaySize } from "../names.ts";
import { maps } from "./maps.ts";

export function MapList() {
  const words = text().workshop.open;
  return (
    <Page name="workshop-maps" title={words.choose}>
      <section class="card stack">
        <h2>{words.maps(maps.value.length)}</h2>
        {/* Another file's maps have the same numbers, and need their own thumbnails. */}
        <ul key={maps.value} class="level-list">
          {maps.value.map(({ name, size, problem }, map) => (
            <li key={map}>
              <button
                type="button"
                class="button level"
                data-map={map}
                onClick={() => showBoard({ map }, "workshop-maps").catch(showError)}
              >
                {size && <Thumbnail of={{ map }} />}
                <span class="level-text">
                  <bdi>{displayName(name)}</bdi>
                  {size && <small>{displaySize(size)}</small>}
                  {problem && <small>{describeError({ code: "badMap", cause: problem })}</small>}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </section>
    </Page>
  );
}
