import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Listing, MyLevel } from "../../../ipc/bindings.ts";
import { announce, showError } from "../../../shared/app/messages.ts";
import { call } from "../../../shared/backend/call.ts";
import { loadOverview } from "../../../shared/backend/overview.ts";
import { text } from "../../../shared/i18n/text.ts";
import { choose, resume, savedGame } from "../../play/launch.ts";
import { displayName } from "../names.ts";

/** My levels, for as long as their screen is shown. */
export class Library {
  readonly listing = signal<Listing | null>(null);
  /** What Undo brings back, last deleted last. */
  readonly deleted = signal<MyLevel[]>([]);

  async load(): Promise<void> {
    this.listing.value = await call("list_levels", {});
  }

  async rename({ id }: MyLevel, name: string): Promise<void> {
    await call("rename_level", { id, name });
    // A game of it that can be continued has its name too.
    await Promise.all([this.load(), loadOverview()]);
  }

  async duplicate({ id, name }: MyLevel): Promise<void> {
    await call("duplicate_level", { id, name: text().workshop.levels.copyOf(displayName(name)) });
    await this.load();
    announce(text().workshop.levels.duplicated);
  }

  async delete(level: MyLevel): Promise<void> {
    await call("delete_level", { id: level.id });
    await this.load();
    this.deleted.value = [...this.deleted.value, level];
    announce(text().workshop.levels.deleted(displayName(level.name)));
  }

  async undelete(level: MyLevel): Promise<void> {
    await call("undelete_level", { id: level.id });
    this.deleted.value = this.deleted.value.filter((other) => other !== level);
    await this.load();
  }
}

export function useLibrary(): Library {
  const library = useMemo(() => new Library(), []);
  useEffect(() => {
    library.load().catch(showError);
  }, []);
  return library;
}

/** Continues the level's game, unless the level has been edited since. */
export function playLevel({ id, revision }: MyLevel): Promise<void> {
  const origin = savedGame("workshop")?.title.origin;
  const inProgress = origin?.type === "custom" && origin.id === id && origin.revision === revision;
  return inProgress ? resume("workshop") : choose("workshop", { workshop: { level: id } });
}
