/**
 * WebKit caches computed styles under the address of the custom properties that they inherit, and
 * never evicts them, so every screen or dialog drawn anew leaks its styles: 1 to 2 MiB a game. A
 * change to the page's fonts empties that cache. It restyles
 * everything, so call it between screens.
 */
export function emptyStyleCache(): void {
  const unused = new FontFace("unused", "local(unused)");
  document.fonts.add(unused);
  document.fonts.delete(unused);
}
