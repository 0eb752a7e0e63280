/** Draws the stores' pictures from stops of the tour, where fastlane looks: `store-pictures.js [LANGUAGE…]`. */

import { cpSync } from "node:fs";
import { join } from "node:path";
import { startBrowser } from "./support/browser.js";
import { root } from "./support/project.js";
import { STORE_LOCALES } from "./support/stores.js";
import { tourSaves, walk } from "./tour/index.js";

/** Each walk, and the stop of it that is shown. */
const SHOWN = {
  twists: "twists",
  hint: "hint",
  home: "campaign",
  lost: "review",
  fold: "fold",
  "gomoku-review": "gomoku-review",
};

const googleImages = ({ google }) => join(root, "fastlane/metadata/android", google, "images");
const forGoogle = (kind) => (locales, name) => join(googleImages(locales), kind, name);
const forApple = (kind) => (locales, name) =>
  join(root, "fastlane/screenshots", locales.apple, `${kind}-${name}`);
const screen = (width, height, deviceScaleFactor) => ({ viewport: { width, height }, deviceScaleFactor });

/** The sizes that each store asks for, and scales down for smaller devices. */
const DEVICES = [
  [screen(360, 640, 3), forGoogle("phoneScreenshots")],
  [screen(1280, 720, 2), forGoogle("tenInchScreenshots")],
  [screen(430, 932, 3), forApple("iphone")],
  [screen(1032, 1376, 2), forApple("ipad")],
];
const FEATURE_GRAPHIC = screen(1024, 500, 1);

const languages = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STORE_LOCALES);
for (const language of languages.filter((name) => !(name in STORE_LOCALES))) {
  throw new Error(`${language} is not one of ${Object.keys(STORE_LOCALES).join(", ")}`);
}

const browser = await startBrowser();
const saves = tourSaves();

/** A JPEG, since neither store takes a screenshot with an alpha channel. */
async function draw(name, shown, look, path) {
  const app = await browser.open({ saves: await saves.of(name), ...look });
  let picture;
  await walk(name, app, async (stop) => {
    if (stop === shown) picture = await app.page.screenshot({ path: `${path}.jpg`, quality: 92 });
  });
  await app.close();
  if (!picture) throw new Error(`the walk ${name} no longer stops at ${shown}`);
}

for (const language of languages) {
  const locales = STORE_LOCALES[language];
  const locale = locales.google;
  for (const [device, pathOf] of DEVICES) {
    for (const [index, [name, shown]] of Object.entries(SHOWN).entries()) {
      await draw(name, shown, { ...device, locale }, pathOf(locales, `${index + 1}-${shown}`));
    }
  }
  await draw("home", "home", { ...FEATURE_GRAPHIC, locale }, join(googleImages(locales), "featureGraphic"));
  cpSync(join(root, "icons/icon.png"), join(googleImages(locales), "icon.png"));
  console.log(`Drew ${language}.`);
}
saves.remove();
await browser.stop();
