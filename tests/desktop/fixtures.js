import { execFileSync, spawn, spawnSync } from "node:child_process";
import { startDesktop, UNCOMPOSITED } from "../support/desktop.js";
import { removeFolder, scratchFolder, until } from "../support/project.js";
import { test as base } from "../window/fixtures.js";

/** Debian's own, which has its bindings for GTK and AT-SPI. */
export const PYTHON = "/usr/bin/python3";

/** The window's fixtures under a window manager. `session` runs other programs on the same desktop. */
export const test = base.extend({
  desktop: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const runtime = scratchFolder();
      const desktop = await startDesktop({
        ...UNCOMPOSITED,
        XDG_RUNTIME_DIR: runtime,
        GSETTINGS_BACKEND: "memory",
        GIO_USE_VFS: "local",
        NO_AT_BRIDGE: undefined,
        AT_SPI_BUS_ADDRESS: undefined,
        WAYLAND_DISPLAY: undefined,
      });
      const session = new Session(desktop.environment(runtime));
      // The bus starts the accessibility bus when it is asked for, and must do so on this display.
      session.run("dbus-update-activation-environment", "--all");
      session.start("openbox", "--sm-disable");
      await until("the window manager", () => session.attempt("wmctrl", "-m"));
      await use(desktop);
      session.stop();
      desktop.stop();
      removeFolder(runtime);
    },
    { scope: "file" },
  ],
  session: async ({ desktop, home }, use) => {
    const session = new Session(desktop.environment(home));
    await use(session);
    session.stop();
  },
});

class Session {
  started = [];

  constructor(env) {
    this.env = env;
  }

  run(program, ...args) {
    return execFileSync(program, args.map(String), { env: this.env, encoding: "utf8" });
  }

  /** What it printed, or nothing if it failed. */
  attempt(program, ...args) {
    const { status, stdout } = spawnSync(program, args.map(String), { env: this.env, encoding: "utf8" });
    return status === 0 ? stdout : "";
  }

  /** It runs until the test ends. */
  start(program, ...args) {
    this.started.push(spawn(program, args, { env: this.env, stdio: ["pipe", "ignore", "ignore"] }));
    return this.started.at(-1);
  }

  stop() {
    for (const child of this.started) child.kill("SIGKILL");
  }

  /** A process's windows, oldest first. */
  windowsOf({ pid }) {
    const rows = this.attempt("wmctrl", "-lp").split("\n");
    const owned = rows.map((row) => row.split(/\s+/)).filter(([, , owner]) => Number(owner) === pid);
    return owned.map(([id]) => Number(id));
  }

  /** Waits for a process's first window, or a later one. */
  windowOf(process, index = 0) {
    return until("a window", () => this.windowsOf(process)[index]);
  }

  activeWindow() {
    return Number(this.attempt("xdotool", "getactivewindow"));
  }

  /** Where a window's contents are on the screen. */
  placeOf(window) {
    const printed = this.run("xwininfo", "-id", window);
    const read = (label) => Number(printed.match(new RegExp(`${label}: +(-?\\d+)`))[1]);
    return {
      x: read("Absolute upper-left X"),
      y: read("Absolute upper-left Y"),
      width: read("Width"),
      height: read("Height"),
    };
  }

  /** The window manager's word on it, such as `HIDDEN` or `MAXIMIZED_VERT`. */
  hasState(window, state) {
    return this.run("xprop", "-id", window, "_NET_WM_STATE").includes(`_NET_WM_STATE_${state}`);
  }
}
