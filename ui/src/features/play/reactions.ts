/** What the player hears, feels and is told after each move. */

import { signal } from "@preact/signals";
import type {
  CommandError,
  FaceSet,
  GameView,
  Hint,
  HintReason,
  Event as RulesEvent,
  Turn,
  View,
} from "../../ipc/bindings.ts";
import { announce } from "../../shared/app/messages.ts";
import { vibrate } from "../../shared/feedback/haptics.ts";
import { playSound, type SoundName } from "../../shared/feedback/sound.ts";
import { describeError, faceName, text } from "../../shared/i18n/text.ts";
import { defer } from "../../shared/lib/frames.ts";

/** What the sheep is saying. A warning stays until the position is no longer lost. */
export const speech = signal<{ words: string; warning: boolean } | null>(null);

/** Triples cleared in a row with no spare pick between; each sounds a step higher. */
const combo = { triples: 0, picksSince: 0 };

export function say(words: string, warning = false): void {
  speech.value = { words, warning };
  announce(words);
}

export function reactToTurn({ view, events }: Turn, faces: FaceSet): void {
  if (!speech.value?.warning) speech.value = null;
  reactToEvents(events, view, faces, describeCombo(view, events));
}

export function reactToEvents(events: RulesEvent[], view: View, faces: FaceSet, remarks: string[]): void {
  events.forEach(sound);
  // A roped pair is taken back as one pick.
  const told = events.filter(({ type }, at) => type !== "undone" || events[at - 1]?.type !== "undone");
  const descriptions = told.map((event) => describeEvent(event, view, faces));
  announce([...descriptions, ...remarks, text().announce.trayLoad(view.tray.length, view.slots)].join(" "));
}

export function reactToHint(hint: Hint, faces: FaceSet): void {
  const words = text().hint;
  playSound(hint.type === "pick" ? "hint" : "warn");
  if (hint.type === "pick") say(describeReason(hint.plan.reason, faces));
  else if (hint.type === "undecided") say(words.undecided);
  else say(hint.helps ? words.toolHelps(text().tools[hint.helps]) : words.unwinnable);
}

function describeReason(reason: HintReason, faces: FaceSet): string {
  const words = text().hint;
  if (reason.type === "peeked") return words.peeked;
  const face = faceName(faces, reason.kind);
  if (reason.type === "ready") return words.ready(face);
  if (reason.type === "roped") return text().twists.ropedHint(face);
  return reason.tiles === 1
    ? words.digOne(faceName(faces, reason.blocker), face)
    : words.dig(reason.tiles, face);
}

export function reactToRefusal(error: CommandError): void {
  // These come from taps that were already queued, and are not the player's mistake.
  if (["cancelled", "staleGame", "gameOver", "tileGone"].includes(error.code)) return;
  playSound("refuse");
  vibrate("warning");
  if (error.code === "tileCovered") announce(describeError(error));
  else say(describeError(error));
}

export function warnOfLoss(lost: boolean): void {
  if (lost && !speech.value?.warning) {
    playSound("warn");
    say(text().hint.lostWarning, true);
  } else if (!lost && speech.value?.warning) {
    speech.value = null;
  }
}

export function readTray({ tray, slots, tilesLeft }: View, faces: FaceSet): void {
  const { announce: words, game } = text();
  const names = tray.map(({ kind }) => faceName(faces, kind));
  announce([words.trayLoad(tray.length, slots), ...names, game.tilesLeft(tilesLeft)].join(" "));
}

/** A sound is slow to set up, so it waits until the move's second frame has been drawn. */
function playLater(name: SoundName, step?: number): void {
  defer(() => setTimeout(() => playSound(name, step)));
}

function sound(event: RulesEvent): void {
  switch (event.type) {
    case "picked":
      if (++combo.picksSince > 3) combo.triples = 0;
      playLater("pick");
      vibrate("light");
      break;
    case "cleared":
      combo.picksSince = 0;
      playLater("clear", combo.triples++);
      vibrate("medium");
      break;
    case "won":
      playLater("win");
      vibrate("success");
      break;
    case "lost":
      playLater("lose");
      vibrate("error");
      break;
    case "shuffled":
      playSound("shuffle");
      break;
    case "released":
      playLater("hint");
      break;
    case "revived":
      break;
    default:
      playSound("tool");
  }
}

export function describeLoss({ stuck }: View): string {
  return stuck ? text().twists.stuck : text().announce.lost;
}

function describeEvent(event: RulesEvent, view: View, faces: FaceSet): string {
  const words = text().announce;
  if (event.type === "lost") return describeLoss(view);
  if (event.type === "released") return text().twists.released(event.ids.length);
  if (event.type !== "picked" && event.type !== "cleared") return words[event.type];
  return words[event.type](faceName(faces, event.kind));
}

function describeCombo({ combo }: GameView, events: RulesEvent[]): string[] {
  const cleared = events.find((event) => event.type === "cleared");
  return cleared && combo && combo.length > 1 ? [text().scoring.comboSaid(combo.length, cleared.points)] : [];
}
