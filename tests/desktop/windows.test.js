/** The window under a window manager, under Wayland, and on other graphics hardware. */

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { COMPOSITED } from "../support/desktop.js";
import { solution } from "../support/play.js";
import { built, until } from "../support/project.js";
import { openWindow } from "../support/window.js";
import { test } from "./fixtures.js";

const PATIENTLY = { timeout: 30_000 };

test("a minimised game pauses, and a second launch brings it back", async ({ app, session }) => {
  const window = await session.windowOf(app);
  await app.waitFor(".board .tile");
  session.run("xdotool", "windowminimize", "--sync", window);
  await app.waitFor('[data-dialog="pause"]');
  expect(session.hasState(window, "HIDDEN")).toBe(true);

  expect(await once(session.start(built("sheepfold")), "exit")).toEqual([0, null]);
  await until("the first window's focus", () => session.activeWindow() === window);
  expect(session.hasState(window, "HIDDEN")).toBe(false);
  await app.press("resume");
  await app.settled();
  await app.pick(solution(app)[0]);
});

test("the window opens where it was closed, launch after launch, and maximised if it was", async ({
  session,
}) => {
  const visit = async (look) => {
    const app = session.start(built("sheepfold"));
    const window = await session.windowOf(app);
    await look(window);
    session.run("wmctrl", "-ic", window);
    expect(await once(app, "exit")).toEqual([0, null]);
  };
  let place;
  const isInPlace = (window) => expect.poll(() => session.placeOf(window), PATIENTLY).toEqual(place);
  const isMaximised = (window) =>
    until("a maximised window", () => session.hasState(window, "MAXIMIZED_VERT"));
  const toggleMaximised = (window) =>
    session.run("wmctrl", "-ir", window, "-b", "toggle,maximized_vert,maximized_horz");

  await visit(async (window) => {
    session.run("wmctrl", "-ir", window, "-e", "0,70,50,640,480");
    await until("the new size", () => session.placeOf(window).width === 640);
    place = session.placeOf(window);
  });
  await visit(isInPlace);
  await visit(async (window) => {
    await isInPlace(window);
    toggleMaximised(window);
    await isMaximised(window);
  });
  await visit(async (window) => {
    await isMaximised(window);
    toggleMaximised(window);
    // Tauri's plugin keeps the size that it had before, but under X11 not the position.
    await expect.poll(() => session.placeOf(window), PATIENTLY).toMatchObject({ width: 640, height: 480 });
  });
});

test("it starts under Wayland with no X server, and a level is won", async ({
  session,
  home,
  onTestFinished,
}) => {
  const variables = { ...COMPOSITED, DISPLAY: undefined, GDK_BACKEND: undefined };
  const env = { ...session.env, ...variables, WAYLAND_DISPLAY: "sheepfold" };
  session.start(
    "weston",
    "--backend=headless-backend.so",
    "--use-pixman",
    "--no-config",
    "--socket=sheepfold",
    "--idle-time=0",
  );
  await until("the compositor", () => existsSync(join(env.XDG_RUNTIME_DIR, "sheepfold")));
  const app = await openWindow({ environment: () => env }, home);
  onTestFinished(() => app.kill());
  await app.waitFor(".board .tile");
  // This compositor has no pointer. Figures and results wait for frames, which it does send.
  for (const id of solution(app)) {
    const tile = `button.tile[data-id="${id}"]`;
    await app.waitFor(tile);
    await app.run((tile) => document.querySelector(tile).click(), tile);
  }
  await app.waitFor('[data-dialog="won"]');
  expect(await app.run(() => document.hidden)).toBe(false);
});

test("the web view is drawn plainly only with NVIDIA's driver or no GPU", async ({ session, skip }) => {
  const unshare = ["unshare", "--map-root-user", "--mount", "sh", "-ec"];
  // The app's own view of the system has no module and no GPU, but every other device.
  const hideHardware = `mount -t tmpfs modules /sys/module
    mount --rbind /dev /mnt; mount -t tmpfs devices /dev
    ln -s /mnt/* /dev; rm -f /dev/dri; mkdir /dev/dri`;
  if (!session.attempt(...unshare, `${hideHardware}; echo mounted`)) {
    console.warn("SKIPPED: the test of the renderer, since no mount namespace can be made");
    skip();
  }
  const isPlain = async (...hardware) => {
    const app = session.start(
      ...unshare,
      `${hideHardware}; touch "$@"; unset WEBKIT_DISABLE_DMABUF_RENDERER; exec "$0"`,
      built("sheepfold"),
      ...hardware,
    );
    await session.windowOf(app);
    const webView = await until("the web view", () =>
      session.attempt("pgrep", "-P", app.pid, "WebKitWebProces"),
    );
    const variables = readFileSync(`/proc/${Number(webView)}/environ`, "utf8").split("\0");
    app.kill();
    await once(app, "exit");
    expect(variables).toContain("JSC_largeHeapSize=4194304");
    return variables.includes("WEBKIT_DISABLE_DMABUF_RENDERER=1");
  };
  expect(await isPlain("/sys/module/nvidia", "/dev/dri/renderD128")).toBe(true);
  expect(await isPlain("/sys/module/nouveau", "/dev/dri/renderD128")).toBe(false);
  expect(await isPlain("/sys/module/bochs", "/dev/dri/card0")).toBe(true);
});
