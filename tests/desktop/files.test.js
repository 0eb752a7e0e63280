/** GTK's file dialogs, the clipboard and a drag, with other programs at the far end. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import UPNG from "upng-js";
import { expect } from "vitest";
import { WINNABLE } from "../support/boards.js";
import { welcomeAll } from "../support/fold.js";
import { pickAll, solution, win } from "../support/play.js";
import { removeFolder, scratchFolder, until } from "../support/project.js";
import { PYTHON, test } from "./fixtures.js";

/** Presses what opens a dialog, and presses `key` in it. Given a `path`, it then types and accepts that. */
async function answerDialog(app, session, action, key, path) {
  await app.press(action);
  const dialog = await session.windowOf(app, 1);
  await until("the dialog's focus", () => session.activeWindow() === dialog);
  const { width, height } = session.placeOf(dialog);
  session.run("xdotool", "key", key, ...(path ? ["type", path] : []));
  await until("the dialog to close", () => {
    // The last button comes to life a moment after the typing.
    if (path)
      session.attempt("xdotool", "mousemove", "--window", dialog, width - 40, height - 25, "click", 1);
    return !session.windowsOf(app).includes(dialog);
  });
}

/** Saves under the name that the dialog suggests, in a new folder, and returns the file's path. */
async function save(app, session, action, onTestFinished) {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  await answerDialog(app, session, action, "Home", `${folder}/`);
  const isWhole = (name) => !name.endsWith(".part");
  return join(folder, await until("the file", () => readdirSync(folder).find(isWhole)));
}

test("progress is exported and imported through the system's dialogs", async ({
  app,
  session,
  onTestFinished,
}) => {
  await app.play({ level: "meadow-1" });
  await pickAll(app, solution(app).slice(0, 2));
  for (const action of ["pause", "settings", "transfer"]) await app.press(action);
  await answerDialog(app, session, "export", "Escape");
  const file = await save(app, session, "export", onTestFinished);
  expect(file).toMatch(/\/sheepfold-[^/]*\.json$/);

  await pickAll(app, solution(app).slice(2, 5));
  await answerDialog(app, session, "import", "ctrl+l", file);
  await app.waitFor(".comparison");
  await app.press("yes");
  await app.waitFor(".action-rows li");
  expect((await app.view()).moves).toBe(2);
});

test("a daily's picture is drawn by WebKit and saved", async ({ app, session, onTestFinished }) => {
  const { today } = await app.invoke("get_overview");
  for (const _ of ["warm-up", "big board"]) await win(app, { daily: today });
  await welcomeAll(app);
  await app.driver.navigate().refresh();
  await app.press("daily");
  const file = await save(app, session, "save-picture", onTestFinished);
  expect(file.endsWith(`/sheepfold-${today}.png`)).toBe(true);
  const colours = new Set(new Uint32Array(UPNG.toRGBA8(UPNG.decode(readFileSync(file)))[0]));
  expect(colours.size).toBeGreaterThan(100);
});

test("another program reads a copied code, and its own text is pasted", async ({ app, session }) => {
  await app.play({ level: "meadow-1" });
  const code = await app.invoke("share_code");
  for (const action of ["pause", "copy-code"]) await app.press(action);
  expect(
    await until("the copy", () => session.attempt("xclip", "-selection", "clipboard", "-out")),
  ).toContain(code);

  const message = `来玩这局 🐑 ${code}`;
  session.start("xclip", "-selection", "clipboard", "-quiet").stdin.end(message);
  await until(
    "the other copy",
    () => session.attempt("xclip", "-selection", "clipboard", "-out") === message,
  );
  for (const action of ["leave", "free", "enter-code", "paste"]) await app.press(action);
  await expect
    .poll(() => app.run(() => document.querySelector("textarea").value), { timeout: 20_000 })
    .toBe(message);
  await app.press("play-code");
  await app.waitFor(".board .tile");
  expect([(await app.view()).title.mode, await app.invoke("share_code")]).toEqual(["shared", code]);
});

test("a map that is dragged from another program opens in the workshop", async ({ app, session, home }) => {
  const file = join(home, "小羊 100%.json");
  writeFileSync(file, WINNABLE);
  for (const action of ["pause", "leave"]) await app.press(action);
  await app.waitFor('[data-screen="campaign"]');
  const source = await session.windowOf(
    session.start(PYTHON, join(import.meta.dirname, "drag_source.py"), file),
  );
  await until("the source's focus", () => session.activeWindow() === source);

  session.run("xdotool", "mousemove", "--window", source, 50, 50, "mousedown", 1);
  session.run("xdotool", "mousemove_relative", 20, 20);
  const target = await session.windowOf(app);
  let moves = 0;
  // The two programs settle a drag in messages that only the pointer's moves send.
  await until("the drop zone", () => {
    session.run("xdotool", "mousemove", "--window", target, 400 + (moves++ % 20), 300);
    return app.count(".drop-zone");
  });
  session.run("xdotool", "mouseup", 1);
  await app.waitFor('[data-verdict="winnable"]');
  expect(await app.text("main")).toContain("Stairs");
});
