import type { LooseTile, Event as RulesEvent, TileId } from "../ipc/bindings.ts";
import { inFrameOf } from "../shared/lib/frames.ts";
import type { Zoom } from "../shared/lib/zoom.ts";
import { Board, type BoardSurfaces } from "./board.ts";
import { Cursor } from "./cursor.ts";
import { cascade, fly, pop, reducesMotion, shake, swirl } from "./motion.ts";
import { Row } from "./row.ts";
import type { Scene } from "./scene.ts";
import { loadFaces } from "./stamps.ts";
import type { Look } from "./tile.ts";

export interface Surfaces extends BoardSurfaces {
  tray: HTMLElement;
  held: HTMLFieldSetElement;
}

type EventOf<Type> = Extract<RulesEvent, { type: Type }>;

/** How long the tray keeps a triple's place once it has begun to pop. */
const GAP_MS = 60;

/** Draws one deal's views, and animates what happened between them. It never holds input up. */
export class Painter {
  readonly board: Board;
  readonly cursor = new Cursor(() => this.pickable());
  private readonly tray: Row;
  private readonly held: Row;
  private closingGap: ReturnType<typeof setTimeout> | undefined;
  private marked: HTMLElement | undefined;
  private scene: Scene;
  /** What is still to be drawn of the last pick. */
  private owed: (() => void) | undefined;

  constructor(
    private readonly surfaces: Surfaces,
    first: Scene,
    look: Look,
    zoom: Zoom,
    signal: AbortSignal,
  ) {
    loadFaces(
      look.faces,
      first.view.kindsLeft.map(({ kind }) => kind),
    );
    this.board = new Board(surfaces, first.view.bounds, look, zoom, signal);
    this.tray = new Row(surfaces.tray, "li", look);
    this.held = new Row(surfaces.held, "button", look);
    this.scene = first;
    this.rearrange({ ...first, events: [] });
    cascade(surfaces.pile, this.board.freeTiles());
    signal.addEventListener("abort", () => {
      clearTimeout(this.closingGap);
      this.owed = undefined;
    });
  }

  show(scene: Scene): void {
    if (scene === this.scene) return;
    this.scene = scene;
    this.catchUp();
    clearTimeout(this.closingGap);
    const picked = scene.events.find((event) => event.type === "picked");
    if (picked) this.pick(scene, picked);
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

  /** Sends the tile to the tray now, and leaves the board for a later frame. */
  private pick(scene: Scene, picked: EventOf<"picked">): void {
    const { view, events } = scene;
    const cleared = events.find((event) => event.type === "cleared");
    const button = this.find(picked.id);
    // Measured before anything changes, since measuring afterwards would force a layout.
    const origin = button?.getBoundingClientRect();
    const landing = this.tray.slotBox(picked.slot, view.slots);
    this.mark(null);
    button?.classList.add("gone");
    this.board.forget(picked.id);
    this.tray.draw(cleared ? beforeClearing(view.tray, picked, cleared) : view.tray);
    const tile = this.tray.find(picked.id);
    const landed = cleared && this.clear(cleared, scene);
    if (tile && origin) fly(tile, origin, landing, landed);
    else landed?.();
    this.owed = () => this.board.brighten(this.drawPickable(scene));
    inFrameOf("board", () => this.catchUp());
  }

  /** Draws now what is still owed. */
  catchUp(): void {
    const { owed } = this;
    this.owed = undefined;
    owed?.();
  }

  private rearrange(scene: Scene): void {
    const { view, events } = scene;
    const origins = events
      .flatMap(travellers)
      .map((id) => [id, this.find(id)?.getBoundingClientRect()] as const);
    this.tray.draw(view.tray);
    this.drawPickable(scene);
    this.board.drawPile();
    for (const [id, origin] of origins) {
      const tile = this.find(id);
      if (tile && origin) fly(tile, origin, tile.getBoundingClientRect());
    }
    if (events.some((event) => event.type === "shuffled")) swirl(this.board.freeTiles(), this.surfaces.area);
  }

  /** Draws the free tiles and the holding row. Returns the tiles that have just come free. */
  private drawPickable({ view, marked }: Scene): HTMLElement[] {
    const freed = this.cursor.across(() => {
      this.held.draw(view.held);
      return this.board.drawFree(view.board);
    });
    this.mark(marked);
    return freed;
  }

  private mark(id: TileId | null): void {
    this.marked?.classList.remove("marked");
    this.marked = id === null ? undefined : this.find(id);
    if (!this.marked) return;
    this.marked.classList.add("marked");
    this.board.reveal(this.marked);
    if (this.pickable().includes(this.marked)) this.cursor.focus(this.marked);
  }

  private pickable(): HTMLElement[] {
    return this.surfaces.held.disabled ? [] : [...this.board.freeTiles(), ...this.held.tiles()];
  }

  /** Takes a triple out of the tray's order. Returns what sees it off, once its third tile has landed. */
  private clear({ ids, points }: EventOf<"cleared">, scene: Scene): () => void {
    const triple = ids.flatMap((id) => this.tray.release(id) ?? []);
    const floating = document.createElement("li");
    floating.textContent = `+${points}`;
    floating.className = "points";
    floating.style.translate = triple[1]?.style.translate ?? "";
    for (const leaving of [...triple, floating]) leaving.setAttribute("aria-hidden", "true");
    return () => {
      this.surfaces.tray.append(floating);
      pop(triple, floating);
      if (scene === this.scene) this.closingGap = setTimeout(() => this.tray.draw(scene.view.tray), GAP_MS);
    };
  }
}

function travellers(event: RulesEvent): TileId[] {
  if (event.type === "undone") return [event.id];
  return event.type === "movedOut" ? event.ids : [];
}

/** The tray at the instant when the third tile has landed. */
function beforeClearing(tray: LooseTile[], { slot }: EventOf<"picked">, { ids, kind }: EventOf<"cleared">) {
  const first = slot - (ids.length - 1);
  return [...tray.slice(0, first), ...ids.map((id) => ({ id, kind })), ...tray.slice(first)];
}
