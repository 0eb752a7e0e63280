import type { Signal } from "@preact/signals";
import type { LooseTile, Event as RulesEvent, TileId } from "../ipc/bindings.ts";
import { defer } from "../shared/lib/frames.ts";
import type { Zoom } from "../shared/lib/zoom.ts";
import { Board, type BoardElements } from "./board.ts";
import { Cursor } from "./cursor.ts";
import type { Look } from "./look.ts";
import { cascade, fly, pop, reducesMotion, shake, swirl, uncover } from "./motion.ts";
import { Row } from "./row.ts";
import type { Scene } from "./scene.ts";
import { loadFaces } from "./sprites.ts";
import { type FaceStyle, idOf } from "./tile.ts";

export interface StageElements extends BoardElements {
  tray: HTMLElement;
  held: HTMLFieldSetElement;
}

type EventOf<Type> = Extract<RulesEvent, { type: Type }>;

/** How long the tray keeps a triple's place once it has begun to pop. */
const GAP_MS = 60;

/** Draws one deal's views, and animates what happened between them. It never blocks input. */
export class Renderer {
  readonly board: Board;
  readonly cursor = new Cursor(() => this.pickable());
  private readonly tray: Row;
  private readonly held: Row;
  private closingGap: ReturnType<typeof setTimeout> | undefined;
  private marked: HTMLElement | undefined;
  private scene: Scene;

  constructor(
    private readonly elements: StageElements,
    first: Scene,
    faceStyle: FaceStyle,
    zoom: Zoom,
    look: Signal<Look | null>,
    signal: AbortSignal,
  ) {
    loadFaces(
      faceStyle.faces,
      first.view.kindsLeft.map(({ kind }) => kind),
    );
    this.board = new Board(elements, first.view.bounds, faceStyle, zoom, look, signal);
    this.tray = new Row(elements.tray, "li", faceStyle);
    this.held = new Row(elements.held, "button", faceStyle);
    this.scene = first;
    this.rearrange({ ...first, events: [] });
    cascade(elements.pile, this.board.freeTiles(), this.board.twists);
    signal.addEventListener("abort", () => clearTimeout(this.closingGap));
  }

  show(scene: Scene): void {
    if (scene === this.scene) return;
    this.scene = scene;
    clearTimeout(this.closingGap);
    if (scene.events.some((event) => event.type === "picked")) this.pick(scene);
    else this.rearrange(scene);
  }

  refuse(id: TileId): void {
    const tile = this.find(id);
    if (tile) shake(tile);
    else if (!reducesMotion()) this.board.pile.shake(id);
  }

  find(id: TileId): HTMLElement | undefined {
    return this.board.find(id) ?? this.held.find(id) ?? this.tray.find(id);
  }

  private pick(scene: Scene): void {
    const { view, events } = scene;
    // Measured before anything changes, since measuring afterwards would force a layout.
    const flights = arrivals(scene).map((arrival) => ({
      ...arrival,
      origin: this.find(arrival.picked.id)?.getBoundingClientRect(),
      landing: this.tray.slotBox(arrival.picked.slot, view.slots),
    }));
    const freed = this.drawPickable(scene);
    defer(() => this.board.drawRest());
    const released = events.flatMap((event) => (event.type === "released" ? event.ids : []));
    uncover([...freed, ...released.flatMap((id) => this.board.find(id) ?? [])]);
    for (const { picked, cleared, tray, origin, landing } of flights) {
      this.tray.draw(tray);
      const tile = this.tray.find(picked.id);
      const landed = cleared && this.clear(cleared, scene);
      if (tile && origin) fly(tile, origin, landing, landed);
      else landed?.();
    }
  }

  private rearrange(scene: Scene): void {
    const { view, events } = scene;
    const leaving = [...this.elements.tray.querySelectorAll<HTMLElement>("[aria-hidden]")];
    const origins = events
      .flatMap(movedTiles)
      .map(
        (id) =>
          [
            id,
            (this.find(id) ?? leaving.find((tile) => idOf(tile) === id))?.getBoundingClientRect(),
          ] as const,
      );
    // An undo may bring back a triple that is still on its way out.
    for (const element of leaving) element.remove();
    this.tray.draw(view.tray);
    this.drawPickable(scene);
    this.board.drawRest();
    for (const [id, origin] of origins) {
      const tile = this.find(id);
      if (tile && origin) fly(tile, origin, tile.getBoundingClientRect());
    }
    if (events.some((event) => event.type === "shuffled")) swirl(this.board.freeTiles(), this.elements.area);
  }

  /** Draws the free tiles and the holding row. Returns the tiles that have just come free. */
  private drawPickable({ view, marked, steps = [] }: Scene): HTMLElement[] {
    const freed = this.cursor.keepFocus(() => {
      this.held.draw(view.held);
      return this.board.drawFree(view);
    });
    this.mark(marked);
    this.board.numberSteps(steps);
    return freed;
  }

  private mark(id: TileId | null): void {
    this.marked?.classList.remove("marked");
    this.marked = id === null ? undefined : this.find(id);
    if (id === null || !this.marked) return;
    this.marked.classList.add("marked");
    this.board.reveal(id);
    if (this.pickable().includes(this.marked)) this.cursor.focus(this.marked);
  }

  private pickable(): HTMLElement[] {
    return this.elements.held.disabled ? [] : [...this.board.freeTiles(), ...this.held.tiles()];
  }

  /** Takes a triple out of the tray's order. Returns its exit animation, to run once the third tile lands. */
  private clear({ ids, points }: EventOf<"cleared">, scene: Scene): () => void {
    const triple = ids.flatMap((id) => this.tray.release(id) ?? []);
    const floating = document.createElement("li");
    floating.textContent = points > 0 ? `+${points}` : "";
    floating.className = "points";
    floating.style.translate = triple[1]?.style.translate ?? "";
    for (const leaving of [...triple, floating]) leaving.setAttribute("aria-hidden", "true");
    return () => {
      if (!triple.some((tile) => tile.isConnected)) return;
      this.elements.tray.append(floating);
      pop(triple, floating);
      if (scene === this.scene) this.closingGap = setTimeout(() => this.tray.draw(scene.view.tray), GAP_MS);
    };
  }
}

function movedTiles(event: RulesEvent): TileId[] {
  if (event.type === "undone") return [event.id];
  return event.type === "movedOut" ? event.ids : [];
}

/** A move's picks, of which a rope makes two, each with the tray as its tile lands. */
function arrivals({ view, events }: Scene) {
  let after = view.tray;
  const lastFirst = [...events.entries()].reverse().flatMap(([at, picked]) => {
    if (picked.type !== "picked") return [];
    const next = events[at + 1];
    const cleared = next?.type === "cleared" ? next : undefined;
    const tray = cleared ? beforeClearing(after, picked, cleared) : after;
    after = tray.filter(({ id }) => id !== picked.id);
    return { picked, cleared, tray };
  });
  return lastFirst.reverse();
}

/** The tray at the instant when the third tile has landed. */
function beforeClearing(tray: LooseTile[], { slot }: EventOf<"picked">, { ids, kind }: EventOf<"cleared">) {
  const first = slot - (ids.length - 1);
  return [...tray.slice(0, first), ...ids.map((id) => ({ id, kind })), ...tray.slice(first)];
}
