import { reducedMotion } from "../app/appearance.ts";
import type { LooseTile, Event as RulesEvent, TileId, View } from "../bindings.ts";
import type { Zoom } from "../components/zoom.ts";
import { Board, type BoardSurfaces } from "./board.ts";
import { brighten, cascade, FLIGHT_MS, fly, pop, shake, swirl } from "./motion.ts";
import { Row } from "./row.ts";
import type { Look } from "./tile.ts";

export interface Surfaces extends BoardSurfaces {
  tray: HTMLElement;
  held: HTMLElement;
}

type EventOf<Type> = Extract<RulesEvent, { type: Type }>;

/** Draws one deal's views, and animates what happened between them. It never holds input up. */
export class Painter {
  readonly board: Board;
  private readonly tray: Row;
  private readonly held: Row;
  private closingGap: ReturnType<typeof setTimeout> | undefined;
  private marked: HTMLElement | undefined;

  constructor(
    private readonly surfaces: Surfaces,
    first: View,
    look: Look,
    zoom: Zoom,
    signal: AbortSignal,
  ) {
    this.board = new Board(surfaces, first.bounds, look, zoom, signal);
    this.tray = new Row(surfaces.tray, "li", look);
    this.held = new Row(surfaces.held, "button", look);
    this.draw(first, []);
    cascade(surfaces.pile, this.board.freeTiles());
    signal.addEventListener("abort", () => clearTimeout(this.closingGap));
  }

  draw(view: View, events: RulesEvent[]): void {
    const origins = events
      .flatMap(travellers)
      .map((id) => [id, this.find(id)?.getBoundingClientRect()] as const);
    const picked = events.find((event) => event.type === "picked");
    const cleared = events.find((event) => event.type === "cleared");
    // Measured before anything changes, since measuring afterwards would force a layout.
    const landing = picked && this.tray.slotBox(picked.slot, view.slots);
    clearTimeout(this.closingGap);
    const freed = this.board.draw(view.board);
    this.held.draw(view.held);
    this.tray.draw(picked && cleared ? beforeClearing(view.tray, picked, cleared) : view.tray);
    for (const [id, origin] of origins) {
      const tile = this.find(id);
      if (tile && origin) fly(tile, origin, landing ?? tile.getBoundingClientRect());
    }
    if (picked) brighten(freed, this.surfaces.board);
    if (cleared) this.clear(cleared, view.tray);
    if (events.some((event) => event.type === "shuffled")) swirl(this.board.freeTiles(), this.surfaces.area);
  }

  mark(id: TileId | null): void {
    this.marked?.classList.remove("marked");
    this.marked = id === null ? undefined : this.find(id);
    this.marked?.classList.add("marked");
    if (this.marked) this.board.reveal(this.marked);
  }

  refuse(id: TileId): void {
    const tile = this.find(id);
    if (tile) shake(tile);
    else if (!reducedMotion.peek()) this.board.pile.shake(id);
  }

  pickable(): HTMLElement[] {
    return [...this.board.freeTiles(), ...this.held.tiles()];
  }

  find(id: TileId): HTMLElement | undefined {
    return this.board.find(id) ?? this.held.find(id) ?? this.tray.find(id);
  }

  private clear({ ids, points }: EventOf<"cleared">, remaining: LooseTile[]): void {
    const triple = ids.flatMap((id) => this.tray.release(id) ?? []);
    const floating = document.createElement("li");
    floating.textContent = `+${points}`;
    floating.className = "points";
    floating.style.translate = triple[1]?.style.translate ?? "";
    for (const leaving of [...triple, floating]) leaving.setAttribute("aria-hidden", "true");
    this.surfaces.tray.append(floating);
    pop(triple, floating);
    this.closingGap = setTimeout(() => this.tray.draw(remaining), FLIGHT_MS + 60);
  }
}

function travellers(event: RulesEvent): TileId[] {
  if (event.type === "picked" || event.type === "undone") return [event.id];
  return event.type === "movedOut" ? event.ids : [];
}

/** The tray at the instant when the third tile has landed. */
function beforeClearing(tray: LooseTile[], { slot }: EventOf<"picked">, { ids, kind }: EventOf<"cleared">) {
  const first = slot - (ids.length - 1);
  return [...tray.slice(0, first), ...ids.map((id) => ({ id, kind })), ...tray.slice(first)];
}
