import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { built } from "./project.js";

/** The app's real Rust commands, in a process of their own, saving to `folder`. They run side by side. */
export function startBridge(folder) {
  const child = spawn(built("examples/bridge"), [folder], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const waiting = new Map();
  let calls = 0;
  createInterface(child.stdout).on("line", (line) => {
    // A kill may cut a reply short.
    if (child.killed) return;
    const [call, reply] = JSON.parse(line);
    waiting.get(call)(reply);
    waiting.delete(call);
  });
  child.on("close", () => {
    for (const answer of waiting.values()) answer({ Err: "the bridge has ended" });
  });
  // A page may send a command just as the bridge is killed.
  child.stdin.on("error", () => undefined);
  const send = (command, args = {}) =>
    new Promise((resolve) => {
      waiting.set(++calls, resolve);
      if (child.stdin.writable) child.stdin.write(`${JSON.stringify([calls, command, args])}\n`);
    });
  return {
    folder,
    pid: child.pid,
    send,
    async invoke(command, args) {
      const reply = await send(command, args);
      if ("Err" in reply) throw new Error(`${command}: ${JSON.stringify(reply.Err)}`);
      return reply.Ok;
    },
    kill() {
      child.kill("SIGKILL");
      return exited;
    },
    stop() {
      child.stdin.end();
      return exited;
    },
  };
}
