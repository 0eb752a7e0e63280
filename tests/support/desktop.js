/** A private X display and session bus, so that tests touch neither the user's screen nor saves. */

import { spawn } from "node:child_process";
import { once } from "node:events";

/** How WebKit draws, whether or not the machine has a GPU. Without one, compositing doubles the work. */
export const COMPOSITED = { WEBKIT_DISABLE_DMABUF_RENDERER: "0" };
export const UNCOMPOSITED = { WEBKIT_DISABLE_DMABUF_RENDERER: "1" };

/** Starts a server that prints its address, and resolves to both. */
async function serve(program, args) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
  const failed = once(child, "exit").then(() => Promise.reject(new Error(`${program} did not start`)));
  const [printed] = await Promise.race([once(child.stdout, "data"), failed]);
  return { child, address: String(printed).trim() };
}

/** `variables` are added to the environment of each app on it. */
export async function startDesktop(variables = {}) {
  // By default it restarts when its last client leaves, and drops any that is just connecting.
  const display = await serve("Xvfb", "-displayfd 1 -screen 0 1440x900x24 -nolisten tcp -noreset".split(" "));
  const bus = await serve("dbus-daemon", ["--session", "--nofork", "--print-address"]);
  return {
    /** The environment of an app that keeps its files under `home`. */
    environment: (home) => ({
      ...process.env,
      DISPLAY: `:${display.address}`,
      GDK_BACKEND: "x11",
      DBUS_SESSION_BUS_ADDRESS: bus.address,
      XDG_DATA_HOME: home,
      XDG_CONFIG_HOME: home,
      XDG_CACHE_HOME: home,
      LC_ALL: "C.UTF-8",
      NO_AT_BRIDGE: "1",
      // Mesa's software GPU now and then crashes WebKit at launch.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      ...variables,
    }),
    stop() {
      bus.child.kill();
      display.child.kill();
    },
  };
}
