/** Calls `onTap` for each tile button tapped, clicked or pressed inside `area`, until `signal` aborts. */
export function listenForTaps(
  area: HTMLElement,
  onTap: (tile: HTMLElement) => void,
  signal: AbortSignal,
): void {
  const pressed = new Map<number, HTMLElement>();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => area.addEventListener(type, listener, { signal, passive: false });
  const release = ({ pointerId }: PointerEvent) => {
    const tile = pressed.get(pointerId);
    pressed.delete(pointerId);
    tile?.classList.remove("pressed");
    return tile;
  };

  on("pointerdown", (event) => {
    const tile = tileOf(event);
    if (!tile || event.button !== 0) return;
    pressed.set(event.pointerId, tile);
    tile.classList.add("pressed");
  });
  on("pointercancel", release);
  on("pointerout", release);
  // Two thumbs that overlap in time make no click, so a touch counts as it lifts instead.
  on("pointerup", (event) => {
    const tile = release(event);
    if (tile && event.pointerType === "touch" && isNear(tile, event)) onTap(tile);
  });
  on("touchend", (event) => event.cancelable && event.preventDefault());
  on("click", (event) => {
    const tile = tileOf(event);
    if (tile) onTap(tile);
  });
  // The focus moves on to the next tile, so a held Enter would fill the tray.
  on("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  // A covered tile is hidden from screen readers and must not take the focus.
  on("mousedown", (event) => event.preventDefault());
  on("contextmenu", (event) => event.preventDefault());
}

function tileOf({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("button.tile") : null;
}

/** A finger may roll a little; sliding well off a tile lets go of it. */
function isNear(tile: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { x, y, width, height } = tile.getBoundingClientRect();
  return Math.abs(clientX - x - width / 2) < width * 0.8 && Math.abs(clientY - y - height / 2) < height * 0.8;
}
