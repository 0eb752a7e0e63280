import { AudioDevice, releaseWhenEnded } from "./device.ts";

export type SoundName =
  | "pick"
  | "clear"
  | "refuse"
  | "tool"
  | "shuffle"
  | "deal"
  | "hint"
  | "warn"
  | "win"
  | "lose"
  | "stone"
  | "sheep"
  | "star";

const VOLUME = 0.9;
/** The gain at which an exponential fade counts as over: it can never reach zero. */
const SILENCE = 0.0001;
/** Sounds start this many seconds ahead, or the audio thread would clip their attack. */
const LEAD = 0.01;
/** A sound that has waited longer than this for the device is dropped. */
const STALE_MS = 250;

const C5 = 523.25;
const PENTATONIC = [0, 2, 4, 7, 9];
/** Higher than this, a run of clears turns shrill. */
const HIGHEST_STEP = 7;

/** The frequency of a degree of the C major pentatonic scale, in which any notes sound well together. */
function note(degree: number): number {
  const octave = Math.floor(degree / PENTATONIC.length);
  const semitones = PENTATONIC[degree - octave * PENTATONIC.length] ?? 0;
  return C5 * 2 ** (octave + semitones / 12);
}

/** Times are in seconds from the start of the sound. */
interface Envelope {
  at?: number;
  length: number;
  gain: number;
  attack?: number;
  /** How long the full gain lasts before it fades. */
  hold?: number;
}

/** A frequency in hertz, which may slide to another. */
interface Pitch {
  from: number;
  to?: number;
}

class Synth {
  readonly output: GainNode;
  private readonly hiss: AudioBuffer;
  private origin = 0;

  constructor(readonly context: AudioContext) {
    this.output = new GainNode(context, { gain: VOLUME });
    this.hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.hiss.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    this.output.connect(this.context.destination);
    // The first oscillator of each shape builds its wave tables, which would otherwise drop a frame in play.
    for (const type of ["sine", "triangle", "sawtooth"] as const) new OscillatorNode(this.context, { type });
  }

  play(sound: Sound, step: number): void {
    this.origin = this.context.currentTime + LEAD;
    sound(this, step);
  }

  tone(shape: Envelope & Pitch, type: OscillatorType = "sine"): void {
    const oscillator = new OscillatorNode(this.context, { type });
    this.slide(oscillator.frequency, shape);
    this.sound(oscillator, oscillator, shape);
  }

  noise(shape: Envelope & Pitch): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.hiss });
    const band = new BiquadFilterNode(this.context, { type: "bandpass", Q: 1.6 });
    this.slide(band.frequency, shape);
    this.sound(source, source.connect(band), shape);
  }

  /** A marimba's bar: its one strong overtone is two octaves up, and dies first. */
  mallet(degree: number, at: number, length = 0.35, gain = 0.22): void {
    this.tone({ from: note(degree), at, length, gain });
    this.tone({ from: note(degree) * 4, at, length: length / 4, gain: gain / 7 });
  }

  bell(degree: number, at: number): void {
    this.tone({ from: note(degree), at, length: 0.7, gain: 0.14 });
    this.tone({ from: note(degree) * 2.76, at, length: 0.25, gain: 0.025 });
  }

  /** A lamb: a quavering buzz through the two resonances of a mouth that opens from "m" to "eh". */
  bleat(at: number): void {
    const shape = { at, length: 0.8, attack: 0.06, hold: 0.36, gain: 0.34 };
    const start = this.origin + at;
    const throat = new OscillatorNode(this.context, { type: "sawtooth" });
    this.slide(throat.frequency, { ...shape, from: note(-1), to: note(-2) });

    const voice = new GainNode(this.context, { gain: 0.65 });
    for (const [closed, open] of [
      [350, 850],
      [1200, 1950],
    ] as const) {
      const formant = new BiquadFilterNode(this.context, { type: "bandpass", Q: 4 });
      this.slide(formant.frequency, { at, length: 0.09, from: closed, to: open });
      throat.connect(formant).connect(voice);
    }

    const quaver = new OscillatorNode(this.context, { frequency: 11 });
    quaver.connect(new GainNode(this.context, { gain: 0.35 })).connect(voice.gain);
    quaver.connect(new GainNode(this.context, { gain: 55 })).connect(throat.detune);
    quaver.start(start);
    quaver.stop(start + shape.length);
    this.sound(throat, voice, shape);
  }

  private slide(frequency: AudioParam, { at = 0, length, from, to }: Omit<Envelope, "gain"> & Pitch): void {
    frequency.value = from;
    frequency.setValueAtTime(from, this.origin + at);
    if (to) frequency.exponentialRampToValueAtTime(to, this.origin + at + length);
  }

  /** Runs `source`, and fades the end of its chain, `last`, in and out. */
  private sound(source: AudioScheduledSourceNode, last: AudioNode, envelope: Envelope): void {
    const { at = 0, length, gain, attack = 0.004, hold = 0 } = envelope;
    const start = this.origin + at;
    const fader = new GainNode(this.context, { gain: 0 });
    fader.gain.setValueAtTime(0, start);
    fader.gain.linearRampToValueAtTime(gain, start + attack);
    fader.gain.setValueAtTime(gain, start + attack + hold);
    fader.gain.exponentialRampToValueAtTime(SILENCE, start + length);
    last.connect(fader).connect(this.output);
    releaseWhenEnded(source, fader);
    source.start(start);
    source.stop(start + length);
  }
}

type Sound = (synth: Synth, step: number) => void;

/** A pitch a little off each time, so that a sound heard hundreds of times does not grate. */
function detuned(frequency: number): number {
  return frequency * (0.96 + Math.random() * 0.08);
}

const SOUNDS: Record<SoundName, Sound> = {
  pick(synth) {
    const from = detuned(480);
    synth.tone({ from, to: from * 1.9, length: 0.11, gain: 0.26 });
    synth.noise({ from: 2200, length: 0.03, gain: 0.12 });
  },
  clear(synth, step) {
    synth.mallet(step, 0, 0.25, 0.18);
    synth.mallet(step + 2, 0.055, 0.25, 0.18);
    synth.mallet(step + 3, 0.11, 0.5);
  },
  refuse(synth) {
    synth.tone({ from: 260, to: 200, length: 0.12, gain: 0.22 }, "triangle");
    synth.tone({ from: 220, to: 170, at: 0.09, length: 0.15, gain: 0.2 }, "triangle");
  },
  tool(synth) {
    synth.tone({ from: note(-2), to: note(5), length: 0.2, attack: 0.04, gain: 0.15 });
    synth.mallet(5, 0.11, 0.35, 0.16);
  },
  shuffle(synth) {
    synth.noise({ from: 500, to: 2400, length: 0.6, attack: 0.2, gain: 0.16 });
    for (let tile = 0; tile < 9; tile++) {
      synth.noise({ from: detuned(1500 + (tile % 3) * 450), at: tile * 0.048, length: 0.05, gain: 0.45 });
    }
  },
  deal(synth) {
    for (let tile = 0; tile < 7; tile++) synth.mallet(tile - 2, tile * 0.055, 0.14, 0.12);
  },
  hint(synth) {
    synth.bell(4, 0);
    synth.bell(7, 0.1);
  },
  warn(synth) {
    synth.mallet(-1, 0, 0.25, 0.2);
    synth.mallet(-3, 0.15, 0.4, 0.2);
  },
  win(synth) {
    for (const [beat, degree] of [0, 2, 3, 5].entries()) synth.mallet(degree, beat * 0.1, 0.45);
    for (const degree of [-5, 3, 5, 7]) synth.mallet(degree, 0.46, 1.1, 0.1);
    synth.bleat(0.8);
  },
  lose(synth) {
    for (const [beat, degree] of [2, 0, -1].entries()) synth.mallet(degree, beat * 0.19, 0.45, 0.18);
    synth.tone({ from: note(-3), to: note(-4), at: 0.57, length: 0.9, hold: 0.1, gain: 0.14 }, "triangle");
  },
  stone(synth) {
    synth.noise({ from: detuned(2600), length: 0.04, attack: 0.001, gain: 0.45 });
    synth.tone({ from: detuned(900), length: 0.06, attack: 0.001, gain: 0.16 });
    synth.tone({ from: detuned(280), length: 0.12, attack: 0.002, gain: 0.18 });
  },
  sheep(synth) {
    for (const [beat, degree] of [3, 5, 4, 7].entries()) synth.bell(degree, beat * 0.13);
    synth.bleat(0.55);
  },
  star(synth, step) {
    synth.bell(5 + Math.min(step, 4), 0);
    synth.mallet(Math.min(step, 4), 0, 0.25, 0.1);
  },
};

const device = new AudioDevice(() => enabled);
let synth: Synth | undefined;
let enabled = true;

/** The game works without sound, so a missing or failing device is ignored. */
async function ignoringErrors(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch {}
}

/** Opens the audio device, once, if sound is on. That blocks for about 100 ms: call it between screens. */
export function prepareSound(): void {
  const context = enabled && device.open();
  if (!context) return;
  ignoringErrors(() => {
    synth ??= new Synth(context);
  });
}

/** Turning sound off also cuts short whatever is playing. */
export function setSoundEnabled(on: boolean): void {
  enabled = on;
  ignoringErrors(() => synth?.output.gain.setTargetAtTime(on ? VOLUME : 0, synth.context.currentTime, 0.01));
}

/** Silent until `prepareSound` has run. `step`, from 0, raises "clear" and "star" up the scale. */
export function playSound(name: SoundName, step = 0): void {
  const player = synth;
  if (!enabled || !player || document.hidden) return;
  ignoringErrors(async () => {
    if (!device.isRunning()) {
      const asked = performance.now();
      await device.wake();
      // Otherwise everything asked for in the meantime would sound at once.
      if (!device.isRunning() || performance.now() - asked > STALE_MS) return;
    }
    player.play(SOUNDS[name], Math.min(Math.max(Math.round(step), 0), HIGHEST_STEP));
  });
}
