/** Shows focus rings only once a key is pressed. `:focus-visible` would show them after touches on tiles. */
export function showFocusAfterKeys(): void {
  addEventListener("keydown", () => document.documentElement.toggleAttribute("data-keys", true), true);
}
