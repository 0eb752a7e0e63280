/** Stands in for the Android side of Tauri: its Back button, its motor and its screen's cut-outs. */

export const ANDROID = { userAgent: "Mozilla/5.0 (Linux; Android 15; wv) AppleWebKit/537.36 Mobile" };

/** Runs in the page. Back's listeners outlive a reload, as they do in the Android plugin. */
export function connectToAndroid() {
  const tauri = window.__TAURI_INTERNALS__;
  const { invoke } = tauri;
  const listeners = () => JSON.parse(sessionStorage.backListeners ?? "[]");
  const keep = (ids) => sessionStorage.setItem("backListeners", JSON.stringify(ids));
  const callbacks = new Map();
  const plugins = {
    "plugin:app|register_listener": ({ handler }) => keep([...listeners(), handler.id]),
    "plugin:app|remove_listener": ({ channelId }) => keep(listeners().filter((id) => id !== channelId)),
    "plugin:haptics|impact_feedback": ({ style }) => window.android.felt.push(style),
    "plugin:haptics|notification_feedback": ({ type }) => window.android.felt.push(type),
  };
  tauri.invoke = async (command, args) =>
    command in plugins ? plugins[command](args) : invoke(command, args);
  tauri.transformCallback = (callback) => {
    const id = Math.random();
    let index = 0;
    callbacks.set(id, () => callback({ index: index++, message: { canGoBack: false } }));
    return id;
  };
  window.android = {
    felt: [],
    wouldLeave: () => listeners().length === 0,
    pressBack() {
      if (this.wouldLeave()) throw new Error("Back left the app");
      for (const id of listeners()) callbacks.get(id)?.();
    },
  };
}

export function pressBack(page) {
  return page.evaluate(() => window.android.pressBack());
}

/** Each page's session, since an override lasts as long as the session that made it. */
const sessions = new WeakMap();

export async function setSafeArea(page, insets) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send("Emulation.setSafeAreaInsetsOverride", { insets });
}
