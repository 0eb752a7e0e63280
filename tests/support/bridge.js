import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { built } from "./project.js";

/** The app's real Rust commands, in a process of their own, saving to `folder`. */
export function startBridge(folder) {
  const child = spawn(built("examples/bridge"), [folder], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const waiting = [];
  createInterface(child.stdout).on("line", (line) => waiting.shift()(JSON.parse(line)));
  exited.then(() => {
    for (const answer of waiting.splice(0)) answer({ Err: "the bridge has ended" });
  });
  const send = (command, args = {}) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      if (child.stdin.writable) child.stdin.write(`${JSON.stringify([command, args])}\n`);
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
