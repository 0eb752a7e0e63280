import { ARROWS, nearest, type Point, step } from "./arrows.ts";

function located(tile: HTMLElement): Point & { tile: HTMLElement } {
  const { x, y, width, height } = tile.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, tile };
}

/** The keyboard's place on the board: one free tile is a tab stop, and the arrows move it. */
export class Cursor {
  private tile: HTMLElement | undefined;

  constructor(private readonly pickable: () => HTMLElement[]) {}

  /** Runs a redraw. If it takes the focused tile away, the nearest free one gets the focus. */
  keepFocus<Drawn>(redraw: () => Drawn): Drawn {
    const { activeElement } = document;
    const focused = this.pickable().find((tile) => tile === activeElement);
    const was = focused && located(focused);
    const drawn = redraw();
    const tiles = this.pickable();
    if (was && !tiles.includes(was.tile)) this.focus(nearest(tiles.map(located), was)?.tile);
    else if (!this.tile || !tiles.includes(this.tile)) this.moveTo(tiles.at(-1));
    return drawn;
  }

  /** Follows an arrow key, and says whether it was one. */
  follow(key: string): boolean {
    const direction = ARROWS[key];
    if (!direction) return false;
    const points = this.pickable().map(located);
    const from = points.find(({ tile }) => tile === document.activeElement);
    this.focus(from ? (step(points, from, direction) ?? from).tile : this.tile);
    return true;
  }

  focus(tile: HTMLElement | undefined): void {
    this.moveTo(tile);
    tile?.focus({ preventScroll: true });
  }

  private moveTo(tile: HTMLElement | undefined): void {
    if (this.tile) this.tile.tabIndex = -1;
    this.tile = tile;
    if (tile) tile.tabIndex = 0;
  }
}
