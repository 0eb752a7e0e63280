import { reducedMotion } from "../app/appearance.ts";

/** The same as `--flight`: tray tiles slide aside in the time that a picked one takes to arrive. */
export const FLIGHT_MS = 170;
const POP_MS = 130;
/** Each moving element is a layer in video memory, so only so many move at once. */
const MOST_CASCADING = 8;
const MOST_SWIRLING = 40;

function play(element: Element, frames: Keyframe[], timing: KeyframeAnimationOptions): Animation | null {
  return reducedMotion.peek() ? null : element.animate(frames, timing);
}

function removeAfter(element: Element, animation: Animation | null): void {
  const remove = () => element.remove();
  if (animation) animation.finished.then(remove, remove);
  else remove();
}

function offset(from: DOMRect, to: DOMRect): [number, number] {
  return [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2];
}

/** Brings a tile that is already in its new place there from where it was. */
export function fly(tile: HTMLElement, from: DOMRect): void {
  const to = tile.getBoundingClientRect();
  const [x, y] = offset(from, to);
  const start = `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
  play(tile, [{ transform: start }, { transform: "none" }], { duration: FLIGHT_MS, easing: "ease-out" });
}

/** Once the third has landed, a triple draws together, pops, and leaves its points floating. */
export function pop(triple: HTMLElement[], points: HTMLElement): void {
  triple.forEach((tile, at) => {
    // The flight has `transform`; two animations of one property would run on the main thread.
    const slot = Number.parseFloat(tile.style.translate);
    const gathered = `${slot + (1 - at) * 45}%`;
    const frames = [
      { translate: `${slot}%`, scale: 1, opacity: 1 },
      { translate: gathered, scale: 1.2, opacity: 1, offset: 0.5 },
      { translate: gathered, scale: 0.3, opacity: 0 },
    ];
    removeAfter(tile, play(tile, frames, { delay: FLIGHT_MS, duration: POP_MS, fill: "forwards" }));
  });
  const rising = [
    { opacity: 0, transform: "scale(0.4)" },
    { opacity: 1, transform: "translateY(-45%) scale(1.15)", offset: 0.2 },
    { opacity: 1, transform: "translateY(-80%)", offset: 0.7 },
    { opacity: 0, transform: "translateY(-100%)" },
  ];
  removeAfter(points, play(points, rising, { delay: FLIGHT_MS + POP_MS / 2, duration: 600 }));
}

export function brighten(tile: HTMLElement, overlay: HTMLElement): void {
  const shade = document.createElement("div");
  shade.className = "shade";
  shade.style.left = tile.style.left;
  shade.style.top = tile.style.top;
  overlay.append(shade);
  removeAfter(
    shade,
    play(shade, [{ opacity: 1 }, { opacity: 0 }], { duration: FLIGHT_MS, fill: "forwards" }),
  );
}

export function shake(element: Element): void {
  const frames = [0, -4, 4, -3, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  play(element, frames, { duration: 240 });
}

/** Drops the top layers onto the pile, one after another. */
export function cascade(layers: HTMLElement[]): void {
  layers.slice(-MOST_CASCADING).forEach((layer, at) => {
    const frames = [
      { opacity: 0, transform: "translateY(-48px)" },
      { opacity: 1, transform: "none" },
    ];
    play(layer, frames, { delay: at * 45, duration: 240, easing: "ease-out", fill: "backwards" });
  });
}

/** Spins tiles out from the middle of the board to their places. */
export function swirl(tiles: HTMLElement[], board: HTMLElement): void {
  const middle = board.getBoundingClientRect();
  for (const tile of tiles.slice(-MOST_SWIRLING)) {
    const [x, y] = offset(middle, tile.getBoundingClientRect());
    const turn = (degrees: number, reach: number) => ({
      transform: `translate(${x}px, ${y}px) rotate(${degrees}deg) translate(${-x * reach}px, ${-y * reach}px)`,
    });
    play(tile, [turn(-300, 0.1), turn(0, 1)], { duration: 520, easing: "ease-out" });
  }
}
