/** The real app in its real window, under WebKit's WebDriver. */

import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { By, WebDriver } from "selenium-webdriver";
import http from "selenium-webdriver/http/index.js";
import portprober from "selenium-webdriver/net/portprober.js";
import { tileMiddles } from "./layout.js";
import { pauseBeforePresses } from "./pace.js";
import { built, config, until } from "./project.js";

function childrenOf(pid) {
  return execFileSync("pgrep", ["-P", String(pid)], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map(Number);
}

/** A thread that waits on the disk outlives a kill, and keeps the app's name on the bus taken. */
function hasEnded(pid) {
  try {
    return /^State:\s+Z.*^Threads:\s+1$/ms.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return true;
  }
}

export async function openWindow(desktop, home, binary = built("sheepfold")) {
  const port = await portprober.findFreePort("127.0.0.1");
  const env = { ...desktop.environment(home), TAURI_WEBVIEW_AUTOMATION: "true" };
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore", detached: true });
  try {
    const url = `http://127.0.0.1:${port}`;
    await until("the driver", () => fetch(`${url}/status`).catch(() => false));
    const launch = { folder: join(home, config.identifier), env, launchedAt: Date.now() };
    const capabilities = { "webkitgtk:browserOptions": { binary } };
    const driver = WebDriver.createSession(new http.Executor(new http.HttpClient(url)), capabilities);
    // The driver would wait for ever for an app that ended at once.
    await until("the app to start", () => Promise.race([driver.getSession(), setTimeout(100)]));
    const app = new AppWindow(driver, server.pid, launch);
    await app.waitFor("main");
    return app;
  } catch (error) {
    if (!hasEnded(server.pid)) process.kill(-server.pid, "SIGKILL");
    throw error;
  }
}

class AppWindow {
  constructor(driver, serverPid, launch) {
    Object.assign(this, launch, { driver, serverPid, pid: childrenOf(serverPid)[0] });
  }

  /** The app and its web view's helpers. */
  processes() {
    return [this.pid, ...childrenOf(this.pid)];
  }

  /** Runs a function in the page. */
  run(action, ...args) {
    return this.driver.executeScript(action, ...args);
  }

  invoke(command, args = {}) {
    return this.run((...call) => window.__TAURI_INTERNALS__.invoke(...call), command, args);
  }

  async view() {
    return (await this.invoke("current_game"))?.view;
  }

  count(selector) {
    return this.run((selector) => document.querySelectorAll(selector).length, selector);
  }

  tilesOnBoard() {
    return this.run(() => Number(document.querySelector(".board").dataset.tiles));
  }

  text(selector) {
    return this.run((selector) => document.querySelector(selector)?.textContent, selector);
  }

  waitFor(selector) {
    return until(selector, () => this.count(selector));
  }

  waitForNo(selector) {
    return until(`no ${selector}`, async () => (await this.count(selector)) === 0);
  }

  /** Waits until nothing is moving. After it, no press is taken for half of a double one. */
  settled() {
    const isStill = () => document.getAnimations().every((animation) => animation.playState !== "running");
    return until("stillness", () => this.run(`(${pauseBeforePresses})(); return (${isStill})()`));
  }

  /** Clicks the last match, which is the one in the top dialog. */
  async click(selector) {
    await this.waitFor(selector);
    await this.settled();
    const element = (await this.driver.findElements(By.css(selector))).at(-1);
    await this.run((element) => element.scrollIntoView({ block: "center" }), element);
    await element.click();
  }

  press(action) {
    return this.click(`[data-action="${action}"]`);
  }

  async keys(...keys) {
    await this.run(pauseBeforePresses);
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  locate(ids) {
    return this.run(tileMiddles, ids);
  }

  /** Clicks where each tile lies now, through X itself: WebDriver would wait for each click to land. */
  async burst(ids) {
    const [left, top] = await this.run(() => [window.screenX, window.screenY]);
    const click = ({ x, y }) => `mousemove ${left + x} ${top + y} mousedown 1 mouseup 1`.split(" ");
    execFileSync("xdotool", (await this.locate(ids)).flatMap(click), { env: this.env });
  }

  /** Wins the game in one burst. A busy machine takes long over it, so each pick has its own time limit. */
  async winInBurst(ids) {
    await this.burst(ids);
    for (let left = ids.length; left > 0; ) {
      const before = left;
      await until(`a pick with ${before} tiles left`, async () => {
        left = await this.tilesOnBoard();
        return left < before;
      });
    }
    await this.waitForWin();
  }

  /** A win may bring a sheep, which comes before the result. */
  async waitForWin() {
    await this.waitFor("dialog");
    if (await this.count('[data-dialog="arrival"]')) await this.press("welcome");
    await this.waitFor('[data-dialog="won"]');
  }

  /** Wins a long game. Drawing each pick is slow with no GPU, so only the first and last are clicks. */
  async winLongGame(ids, clicks = 12) {
    await this.burst(ids.slice(0, clicks));
    await until("the first picks", async () => (await this.view()).moves >= clicks);
    await this.run(
      async (ids) => {
        for (const id of ids) await window.__TAURI_INTERNALS__.invoke("pick", { id });
      },
      ids.slice(clicks, -clicks),
    );
    await this.continueGame();
    await this.winInBurst(ids.slice(-clicks));
  }

  /** Clicks a tile and waits for it to leave the board or the holding row. */
  async pick(id) {
    const [point] = await this.locate([id]);
    await this.driver
      .actions()
      .move({ ...point, duration: 0 })
      .click()
      .perform();
    await this.waitForNo(`button.tile[data-id="${id}"]`);
  }

  /** Draws the UI afresh from what Rust holds, and continues the game last played. */
  async continueGame() {
    await this.driver.navigate().refresh();
    await this.press("continue");
    await this.waitFor(".board .tile");
    await this.settled();
  }

  async play(source, seed = 1) {
    await this.invoke("new_game", { source, seed });
    await this.continueGame();
  }

  /** Ends the app with no chance to tidy up, and the driver with it. */
  async kill() {
    if (hasEnded(this.serverPid)) return;
    process.kill(-this.serverPid, "SIGKILL");
    await until("the app to end", () => hasEnded(this.pid) && hasEnded(this.serverPid));
  }
}
