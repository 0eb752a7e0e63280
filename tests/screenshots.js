/** Draws every screen: `screenshots.js FOLDER [LOOK…]`. */

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { startBrowser } from "./support/browser.js";
import { tour } from "./support/tour.js";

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
const browser = await startBrowser();
for (const look of chosen.length > 0 ? chosen : Object.keys(LOOKS)) {
  if (!(look in LOOKS)) throw new Error(`${look} is not one of ${Object.keys(LOOKS).join(", ")}`);
  mkdirSync(join(folder, look), { recursive: true });
  const app = await browser.open(LOOKS[look]);
  let number = 0;
  await tour(app, (name) =>
    app.page.screenshot({ path: join(folder, look, `${String(++number).padStart(2, "0")}-${name}.png`) }),
  );
  console.log(`${number} screens in ${join(folder, look)}`, ...app.errors);
  await app.close();
}
await browser.stop();
