/** The built UI in Chromium, which is also Android's web view, talking to the real commands. */

import { execSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { connectToAndroid } from "./android.js";
import { startBridge } from "./bridge.js";
import { connectToRust } from "./ipc.js";
import { config, removeFolder, root, scratchFolder } from "./project.js";

export const PHONE = { width: 360, height: 640 };

function findChromium() {
  const search = `for name in chromium chromium-browser google-chrome; do
    $name --version >/dev/null 2>&1 && command -v $name && break; done`;
  return process.env.CHROMIUM ?? execSync(search, { encoding: "utf8" }).trim();
}

export async function startBrowser() {
  const policy = Object.entries(config.app.security.csp).map((rule) => rule.join(" "));
  const server = await preview({
    root: join(root, "ui"),
    configFile: false,
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0, headers: { "Content-Security-Policy": policy.join("; ") } },
  });
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
  return {
    open: (options) => openApp(browser, server.resolvedUrls.local[0], options),
    stop: () => Promise.all([browser.close(), server.close()]),
  };
}

/** Opens the app with nothing saved, except what `prepare` does through the commands first. */
async function openApp(browser, url, { prepare, ...options } = {}) {
  const rust = startBridge(scratchFolder());
  await prepare?.(rust);
  const context = await browser.newContext({ viewport: PHONE, isMobile: true, hasTouch: true, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await connectToRust(page, rust);
  if (options.userAgent?.includes("Android")) await page.addInitScript(connectToAndroid);
  await page.addInitScript(() => {
    addEventListener("click", ({ timeStamp }) => Object.assign(window, { lastClickAt: timeStamp }), true);
  });
  await page.goto(url);
  await page.waitForSelector("main");
  const close = async () => {
    await context.close();
    await rust.stop();
    removeFolder(rust.folder);
  };
  return { page, rust, errors, close };
}

/** Resolves once fonts and faces have loaded, nothing is moving, and a tap would not be a double tap. */
export function settled(page) {
  return page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    // The last part of a pick is drawn in its eighth frame.
    for (let drawn = 0; drawn < 8; drawn++) await frame();
    await document.fonts.ready;
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    const ending = (animation) =>
      animation.playState === "running" && animation.effect.getComputedTiming().endTime < Infinity;
    const moving = () => document.getAnimations().filter(ending);
    // One animation's end may start another.
    while (moving().length > 0) await Promise.allSettled(moving().map((animation) => animation.finished));
    do await frame();
    while (performance.now() - window.lastClickAt < 320);
  });
}
