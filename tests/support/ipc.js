/**
 * Stands in for Tauri's transport. As on Android, the page posts text and is called back with text.
 * Playwright's `exposeFunction` would run its own script in the page at each end, which a benchmark
 * would count as the app's.
 */
export async function connectToRust(page, send) {
  const devTools = await page.context().newCDPSession(page);
  devTools.on("Runtime.bindingCalled", async ({ payload, executionContextId }) => {
    const [call, command, args] = JSON.parse(payload);
    const reply = JSON.stringify(await send(command, args));
    // Passed as an argument, the page would first have to quote it into a script of its own.
    const literal = `'${reply.replace(/[\\']/g, "\\$&")}'`;
    const answer = { contextId: executionContextId, expression: `hearFromRust(${call}, ${literal})` };
    // The page that asked may have been reloaded or closed.
    await devTools.send("Runtime.evaluate", answer).catch(() => undefined);
  });
  await devTools.send("Runtime.enable");
  await devTools.send("Runtime.addBinding", { name: "postToRust" });
  await page.addInitScript(provideInvoke);
}

/** Runs in the page. Only the clipboard, the window's title and Tauri's events are not Rust's. */
function provideInvoke() {
  const listeners = {};
  window.emitFromTauri = (event, payload) => listeners[event]({ event, payload });
  const standIns = {
    "plugin:event|listen": ({ event, handler }) => {
      listeners[event] = handler;
    },
    "plugin:window|set_title": ({ value }) => {
      window.windowTitle = value;
    },
    "plugin:clipboard-manager|write_text": ({ text }) => {
      window.clipboardText = text;
    },
    "plugin:clipboard-manager|read_text": () => window.clipboardText ?? "",
  };
  const waiting = new Map();
  let calls = 0;
  // These go on in the background, and a test waits for what they show.
  const background =
    /^(gomoku_(think|analyse|deepen)|editor_measure|prepare_deal|workshop_(judge|find_tools))$/;
  window.isAwaitingRust = () => [...waiting.values()].some(({ command }) => !background.test(command));
  window.hearFromRust = (call, reply) => {
    waiting.get(call)?.resolve(JSON.parse(reply));
    waiting.delete(call);
  };
  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => callback,
    async invoke(command, args = {}) {
      if (command in standIns) return standIns[command](args);
      const reply = await new Promise((resolve) => {
        waiting.set(++calls, { command, resolve });
        window.postToRust(JSON.stringify([calls, command, args]));
      });
      if ("Err" in reply) throw reply.Err;
      return reply.Ok;
    },
  };
}
