/** The built UI in Chromium, which is also Android's web view, talking to the real commands. */

import { execSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { connectToAndroid } from "./android.js";
import { startBridge } from "./bridge.js";
import { connectToRust } from "./ipc.js";
import { pauseBeforePresses } from "./pace.js";
import { config, removeFolder, root, scratchFolder } from "./project.js";
import { PSEUDO_LOCALE, servePseudoLanguage } from "./pseudo.js";

export const PHONE = { width: 360, height: 640 };

/** The headless shell comes first, since it opens a page in a third of the time. */
function findChromium() {
  const search = `for name in chromium-headless-shell chromium chromium-browser google-chrome; do
    $name --version >/dev/null 2>&1 && command -v $name && break; done`;
  return process.env.CHROMIUM ?? execSync(search, { encoding: "utf8" }).trim();
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
}

export async function startBrowser() {
  const policy = Object.entries(config.app.security.csp).map((rule) => rule.join(" "));
  const server = await preview({
    root: join(root, "ui"),
    configFile: false,
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0, headers: { "Content-Security-Policy": policy.join("; ") } },
  });
  const browser = await launchChromium();
  return {
    open: (options) => openApp(browser, server.resolvedUrls.local[0], options),
    stop: () => Promise.all([browser.close(), server.close()]),
  };
}

/**
 * Opens the app on a copy of the folder `saves`, or with nothing saved, and after whatever `prepare`
 * does through the commands.
 */
async function openApp(browser, url, { saves, prepare, ...options } = {}) {
  const app = { rust: startBridge(scratchFolder(saves)), errors: [] };
  await prepare?.(app.rust);
  const context = await browser.newContext({ viewport: PHONE, isMobile: true, hasTouch: true, ...options });
  const page = await context.newPage();
  page.on("pageerror", (error) => app.errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && app.errors.push(message.text()));
  await connectToRust(page, (command, args) => app.rust.send(command, args));
  if (options.userAgent?.includes("Android")) await page.addInitScript(connectToAndroid);
  if (options.locale === PSEUDO_LOCALE) await servePseudoLanguage(page);
  await page.addInitScript(pauseBeforePresses);
  const load = async () => {
    await page.goto(url);
    await page.waitForSelector("main");
  };
  const endRust = async () => {
    await app.rust.kill();
    removeFolder(app.rust.folder);
  };
  await load();
  return Object.assign(app, {
    page,
    /** Starts over on a new copy of `saves`, with a new `rust`. It is quicker than opening another app. */
    async reopen() {
      await page.goto("about:blank");
      await endRust();
      app.rust = startBridge(scratchFolder(saves));
      await load();
    },
    async close() {
      await context.close();
      await endRust();
    },
  });
}

/** Resolves once Rust has answered, the screen and its fonts and faces have loaded, and nothing is moving. */
export function settled(page) {
  return page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const ending = (animation) =>
      animation.playState === "running" && animation.effect.getComputedTiming().endTime < Infinity;
    const moving = () => document.getAnimations().filter(ending);
    const isWaiting = () => window.isAwaitingRust() || !document.querySelector("main");
    // The last part of a pick is drawn in the second frame after the reply.
    for (let drawn = 0; drawn < 3; drawn = isWaiting() ? 0 : drawn + 1) await frame();
    await document.fonts.ready;
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    // One animation's end may start another.
    while (moving().length > 0) await Promise.allSettled(moving().map((animation) => animation.finished));
    await frame();
  });
}
