import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { LevelList, MyLevelCard } from "../../../ipc/bindings.ts";
import { announce, showError } from "../../../shared/app/messages.ts";
import { call } from "../../../shared/backend/call.ts";
import { loadOverview } from "../../../shared/backend/overview.ts";
import { text } from "../../../shared/i18n/text.ts";
import { choose, resume, savedGame } from "../../play/launch.ts";
import { displayName } from "../names.ts";

/** My levels, for as long as their screen is shown. */
export class Library {
  readonly listing = signal<LevelList | null>(null);
  /** What Undo brings back, last deleted last. */
  readonly deleted = signal<MyLevelCard[]>([]);

  async load(): Promise<void> {
    // A level's game in progress has its name, and is offered only while the level is there.
    [this.listing.value] = await Promise.all([call("list_levels", {}), loadOverview()]);
  }

  async rename({ id }: MyLevelCard, name: string): Promise<void> {
    await call("rename_level", { id, name });
    await this.load();
  }

  async duplicate({ id, name }: MyLevelCard): Promise<void> {
    await call("duplicate_level", { id, name: text().workshop.levels.copyOf(displayName(name)) });
    await this.load();
    announce(text().workshop.levels.duplicated);
  }

  async delete(level: MyLevelCard): Promise<void> {
    await call("delete_level", { id: level.id });
    await this.load();
    this.deleted.value = [...this.deleted.value, level];
    announce(text().workshop.levels.deleted(displayName(level.name)));
  }

  undelete(level: MyLevelCard): Promise<void> {
    return this.takeFromDeleted("undelete_level", level);
  }

  purge(level: MyLevelCard): Promise<void> {
    return this.takeFromDeleted("purge_level", level);
  }

  private async takeFromDeleted(command: "undelete_level" | "purge_level", { id }: MyLevelCard) {
    await call(command, { id });
    this.deleted.value = this.deleted.value.filter((other) => other.id !== id);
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
export function playLevel({ id, revision }: MyLevelCard): Promise<void> {
  const origin = savedGame("workshop")?.title.origin;
  const inProgress = origin?.type === "custom" && origin.id === id && origin.revision === revision;
  return inProgress ? resume("workshop") : choose("workshop", { workshop: { level: id } });
}
