/** Blink's user agent names WebKit too, but its vendor is Google. */
const isWebKit = navigator.vendor.startsWith("Apple");
let emptied = 0;

/**
 * WebKit caches computed styles under the address of the custom properties that they inherit, and
 * never evicts them, so every screen or dialog drawn anew leaks its styles: 1 to 2 MiB a game. A
 * new line height on the root, which the body does not inherit, empties that cache. So would a change
 * of fonts, but that leaks the old ones. It restyles everything, so call it between screens.
 */
export function clearStyleCache(): void {
  if (isWebKit) document.documentElement.style.lineHeight = String(++emptied);
}
