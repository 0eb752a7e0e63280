import axe from "axe-core";
import { settled } from "./browser.js";

/** What axe finds wrong with the screen that is showing, in the theme that it has. */
export async function axeFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  await settled(page);
  return page.evaluate(async () => {
    // Axe is slow on so much text, and the other licences are in the same style.
    const context = { exclude: ".crates .licences" };
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    const { violations } = await window.axe.run(context, options);
    return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
  });
}
