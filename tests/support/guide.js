import { settled } from "./browser.js";

/** The steps of a tour. `visit` is called with the name of each stop, while the page shows it. */
export function guide(page, visit) {
  const press = async (action) => {
    await page.locator(`[data-action="${action}"]`).last().click();
    await settled(page);
  };
  const stop = async (name, selector = "main") => {
    await page.waitForSelector(selector);
    await page.mouse.move(0, 0);
    await settled(page);
    await visit(name);
  };
  const screen = async (name) => {
    await press(name);
    await stop(name, `[data-screen="${name}"]`);
  };
  const dialog = (name) => stop(name, `[data-dialog="${name}"]`);
  const back = async (to) => {
    await page.keyboard.press("Escape");
    await page.waitForSelector(`[data-screen="${to}"]:not(:has(dialog))`);
  };
  return { press, stop, screen, dialog, back };
}
