import { afterEach, expect, test, vi } from "vitest";
import { AudioDevice } from "./device.ts";

/** An open device on a system whose context is in `state`, and what it is asked to do. */
function opened(state: string, isWanted = true) {
  const asked: string[] = [];
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal(
    "AudioContext",
    class {
      state = state;
      suspend = async () => asked.push("suspend");
      resume = async () => asked.push("resume");
    },
  );
  new AudioDevice(() => isWanted).open();
  return {
    asked,
    touch: () => page.dispatchEvent(new Event("pointerup")),
    setHidden(hidden: boolean) {
      page.hidden = hidden;
      page.dispatchEvent(new Event("visibilitychange"));
    },
  };
}

afterEach(() => vi.unstubAllGlobals());

test("it sleeps as soon as the app is hidden, before a phone can freeze its timers", () => {
  const { asked, setHidden } = opened("running");
  setHidden(true);
  expect(asked).toEqual(["suspend"]);
});

test("after iOS's interruption it is suspended, and then resumed during a touch", () => {
  const { asked, touch, setHidden } = opened("interrupted");
  setHidden(false);
  touch();
  expect(asked).toEqual(["suspend", "resume"]);
});

test("nothing wakes it while it is hidden or unwanted", () => {
  const unwanted = opened("suspended", false);
  unwanted.touch();
  const hidden = opened("suspended");
  hidden.setHidden(true);
  hidden.touch();
  expect([unwanted.asked, hidden.asked]).toEqual([[], ["suspend"]]);
});
