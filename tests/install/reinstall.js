/**
 * Runs as root inside `sandbox`: installs a .deb, plays it as `nobody`, reinstalls it and opens it
 * again, and then opens the data of a5dfd70. It prints what it saw as JSON, for deb.test.js to judge.
 */

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { COMPOSITED, startDesktop } from "../support/desktop.js";
import { winFirstClassic } from "../support/newcomer.js";
import { pickAll, solution } from "../support/play.js";
import { openWindow } from "../support/window.js";
import { copyReleasedData, lookAtReleasedData } from "./released.js";

const NOBODY = 65534;
const PROGRAM = "/usr/bin/sheepfold";

/** What is done at each launch. */
const VISITS = {
  async before(app) {
    await winFirstClassic(app);
    await app.invoke("new_game", { source: { level: "hanzi-2" }, seed: 1 });
    await pickAll(app, solution(app).slice(0, 4));
  },
  async after(app) {
    await app.press("records");
    await app.waitFor(".scores");
    return app.text(".scores");
  },
  released: lookAtReleasedData,
};

async function visitAsNobody(home, name) {
  process.setgroups([]);
  process.setgid(NOBODY);
  process.setuid(NOBODY);
  process.chdir(home);
  process.env = { HOME: home, PATH: "/usr/bin:/bin" };

  const desktop = await startDesktop(COMPOSITED);
  const app = await openWindow(desktop, home, PROGRAM);
  const shown = await VISITS[name](app);
  const { scores } = await app.invoke("get_overview");
  const { board, tray, moves } = await app.view();
  const user = statSync(`/proc/${app.pid}`).uid;
  await app.kill();
  desktop.stop();
  return { user, shown, progress: { scores, game: { board, tray, moves } } };
}

function installAndPlay(folder, deb) {
  if (!readFileSync("/proc/mounts", "utf8").includes("sandbox /usr overlay")) {
    throw new Error("this installs a package, so it runs only inside the sandbox");
  }
  const run = (program, ...args) => execFileSync(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  const [home, oldHome] = [join(folder, "home"), join(folder, "old-home")];
  mkdirSync(home);
  copyReleasedData(oldHome);
  run("chown", "--recursive", `${NOBODY}:${NOBODY}`, home, oldHome);
  // In a process of its own, which cannot become root again.
  const visit = (name, at = home) => JSON.parse(run(process.execPath, process.argv[1], "visit", at, name));

  run("dpkg", "--install", deb);
  const before = visit("before");
  run("dpkg", "--purge", "sheepfold");
  const wasRemoved = !existsSync(PROGRAM);
  run("dpkg", "--install", deb);
  const [after, released] = [visit("after"), visit("released", oldHome).shown];
  return { networks: Object.keys(networkInterfaces()), before, wasRemoved, after, released };
}

const [task, ...args] = process.argv.slice(2);
console.log(JSON.stringify(await { install: installAndPlay, visit: visitAsNobody }[task](...args)));
