/** Plays the music. While the app is hidden or the volume is zero, no timer runs and the device sleeps. */

import { AudioDevice } from "../device.ts";
import { arrange } from "./arrange.ts";
import { Ensemble } from "./ensemble.ts";
import { PIECES, type PieceName } from "./pieces.ts";

/** A piece waits this long, so that the one before has faded and the new screen is up. */
const START_MS = 700;
const FADE_MS = 600;
/** A bar is handed to the audio thread this many seconds before it begins. */
const LOOKAHEAD = 0.5;

interface Playing {
  piece: PieceName;
  ensemble: Ensemble;
  nextBar?: ReturnType<typeof setTimeout>;
}

const device = new AudioDevice(isWanted, { latencyHint: "playback" });
let piece: PieceName = "menu";
let volume = 0;
let playing: Playing | undefined;
let pending: ReturnType<typeof setTimeout> | undefined;

export function playMusic(name: PieceName): void {
  piece = name;
  update();
}

/** In percent. */
export function setMusicVolume(percent: number): void {
  volume = percent;
  update();
}

export function keepMusicPlaying(): void {
  document.addEventListener("visibilitychange", update);
}

function isWanted(): boolean {
  return volume > 0 && !document.hidden;
}

function update(): void {
  if (playing?.piece === piece && isWanted() && device.isRunning()) {
    playing.ensemble.setVolume(volume);
    return;
  }
  stop();
  clearTimeout(pending);
  pending = setTimeout(isWanted() ? start : () => device.sleep(), START_MS);
}

function start(): void {
  const context = device.open();
  if (!context) return;
  context.onstatechange = update;
  device.wake();
  if (!device.isRunning()) return;

  const bars = arrange(PIECES[piece], Math.random);
  const current: Playing = { piece, ensemble: new Ensemble(context) };
  const playBar = (due: number) => {
    // After a stall the music goes on from where it was, and does not rush to catch up.
    const at = Math.max(due, context.currentTime + LOOKAHEAD / 4);
    const bar = bars.next().value;
    current.ensemble.play(bar, at);
    const end = at + bar.length;
    current.nextBar = setTimeout(playBar, (end - LOOKAHEAD - context.currentTime) * 1000, end);
  };
  current.ensemble.setVolume(volume);
  playBar(context.currentTime + LOOKAHEAD);
  playing = current;
}

function stop(): void {
  if (!playing) return;
  const { ensemble, nextBar } = playing;
  playing = undefined;
  clearTimeout(nextBar);
  ensemble.setVolume(0);
  setTimeout(() => ensemble.disconnect(), FADE_MS);
}
