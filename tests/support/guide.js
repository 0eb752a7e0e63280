import { settled } from "./browser.js";

/** The steps of a walk through the screens. `visit` is called with each stop's name, while it shows. */
export function guide(page, visit) {
  const click = async (selector) => {
    await page.locator(selector).last().click();
    await settled(page);
  };
  const press = async (...actions) => {
    for (const action of actions) await click(`[data-action="${action}"]`);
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
  return { click, press, stop, screen, dialog, back };
}
