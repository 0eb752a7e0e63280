import { releaseWhenEnded } from "../device.ts";
import type { Bar, Note } from "./arrange.ts";
import { INSTRUMENTS, type Instrument, SAMPLE_RATE, synthesise } from "./instruments.ts";

const FULL_GAIN = 0.42;
/** A note is stopped after this many times its release, by when it is too faint to click. */
const RELEASES_HEARD = 7;
/** Two dull echoes, to the left and the right, stand in for a reverb at a fraction of its cost. */
const ECHOES = [
  { delayTime: 0.23, pan: -0.7 },
  { delayTime: 0.37, pan: 0.7 },
];

/** Plays bars on an audio context, from a sample of each instrument in each octave. */
export class Ensemble {
  private readonly input: GainNode;
  private readonly output: GainNode;
  private readonly echoes: AudioNode[];
  private readonly samples = new Map<string, AudioBuffer>();

  /** It is silent until it is given a volume. */
  constructor(private readonly context: BaseAudioContext) {
    this.input = new GainNode(context);
    this.output = new GainNode(context, { gain: 0 });
    this.input.connect(this.output).connect(context.destination);
    const dull = this.input.connect(new BiquadFilterNode(context, { frequency: 1800, Q: -3 }));
    this.echoes = ECHOES.map(({ delayTime, pan }) => {
      const delay = dull.connect(new DelayNode(context, { delayTime }));
      const fainter = delay.connect(new GainNode(context, { gain: 0.26 }));
      fainter.connect(delay);
      fainter.connect(new StereoPannerNode(context, { pan })).connect(this.output);
      return delay;
    });
  }

  /** Glides to a volume in percent. Squaring it makes equal steps sound about equal. */
  setVolume(percent: number): void {
    this.output.gain.setTargetAtTime(FULL_GAIN * (percent / 100) ** 2, this.context.currentTime, 0.08);
  }

  play({ notes }: Bar, start: number): void {
    for (const note of notes) this.sound(note, start + note.at);
  }

  /** Opens the echoes' loops too, so that all of it can be collected. */
  disconnect(): void {
    for (const node of [this.output, ...this.echoes]) node.disconnect();
  }

  private sound({ instrument, pitch, length, level }: Note, start: number): void {
    const sampled = Math.round(pitch / 12) * 12;
    const source = new AudioBufferSourceNode(this.context, {
      buffer: this.sample(instrument, sampled),
      playbackRate: 2 ** ((pitch - sampled) / 12),
    });
    const { release } = INSTRUMENTS[instrument];
    const fader = new GainNode(this.context, { gain: level });
    fader.gain.setTargetAtTime(0, start + length, release);
    source.connect(fader).connect(this.input);
    releaseWhenEnded(source, fader);
    source.start(start);
    source.stop(start + length + release * RELEASES_HEARD);
  }

  private sample(instrument: Instrument, pitch: number): AudioBuffer {
    const known = this.samples.get(instrument + pitch);
    if (known) return known;
    const samples = synthesise(instrument, pitch);
    const buffer = this.context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    this.samples.set(instrument + pitch, buffer);
    return buffer;
  }
}
