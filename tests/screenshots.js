/** Draws every screen: `screenshots.js FOLDER [LOOK…]`. Any other look is a language's tag, on a phone. */

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { startBrowser } from "./support/browser.js";
import { tourSaves, WALKS, walk } from "./tour/index.js";

const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
const desktop = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };
const LOOKS = {
  "phone-en": { ...phone, locale: "en" },
  "phone-zh-dark": { ...phone, locale: "zh-CN", colorScheme: "dark" },
  "landscape-en": { ...phone, viewport: { width: 844, height: 390 }, locale: "en" },
  "desktop-zh": { ...desktop, locale: "zh-CN" },
  "desktop-en-dark": { ...desktop, locale: "en", colorScheme: "dark" },
};

const [folder, ...chosen] = process.argv.slice(2);
const unknown = chosen.find((look) => !(look in LOOKS || /^[a-z]{2}(-[A-Z]\w+)*$/.test(look)));
if (unknown)
  throw new Error(`${unknown} is not a language's tag, nor one of ${Object.keys(LOOKS).join(", ")}`);
const browser = await startBrowser();
const saves = tourSaves();
for (const look of chosen.length > 0 ? chosen : Object.keys(LOOKS)) {
  const options = LOOKS[look] ?? { ...phone, locale: look, reducedMotion: "reduce" };
  mkdirSync(join(folder, look), { recursive: true });
  let number = 0;
  const fileFor = (stop) => join(folder, look, `${String(++number).padStart(2, "0")}-${stop}.png`);
  for (const name of Object.keys(WALKS)) {
    const app = await browser.open({ saves: await saves.of(name), ...options });
    await walk(name, app, (stop) => app.page.screenshot({ path: fileFor(stop) }));
    for (const error of app.errors) console.error(`${name}: ${error}`);
    await app.close();
  }
  console.log(`${number} screens in ${join(folder, look)}`);
}
saves.remove();
await browser.stop();
