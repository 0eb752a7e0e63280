/** Without a device a request to resume may never settle, so they must not pile up. */
const MAX_WAITING = 100;

/**
 * An audio context that is opened once, when asked, and sleeps while the app is hidden. The game works
 * without sound, so nothing here throws.
 */
export class AudioDevice {
  private context: AudioContext | undefined;
  private tried = false;
  private waiting = 0;

  constructor(
    private readonly isWanted: () => boolean,
    private readonly options?: AudioContextOptions,
  ) {}

  /** The first call blocks for up to 100 ms. */
  open(): AudioContext | undefined {
    if (this.tried) return this.context;
    this.tried = true;
    try {
      this.context = new AudioContext(this.options);
      // On coming back too: iOS may leave a context silent, whatever its state, until it is suspended.
      document.addEventListener("visibilitychange", () => this.sleep());
      // After an interruption, iOS lets it start only during a touch or a key.
      for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.wake(), true);
    } catch {}
    return this.context;
  }

  isRunning(): boolean {
    return this.context?.state === "running";
  }

  async wake(): Promise<void> {
    if (!this.context || this.isRunning() || this.waiting >= MAX_WAITING) return;
    if (document.hidden || !this.isWanted()) return;
    this.waiting++;
    await this.context.resume().catch(() => undefined);
    this.waiting--;
  }

  sleep(): void {
    this.context?.suspend().catch(() => undefined);
  }
}

/** WebKit keeps a little of every note whose nodes are left connected and listened to. */
export function releaseWhenEnded(source: AudioScheduledSourceNode, fader: GainNode): void {
  source.onended = () => {
    source.onended = null;
    source.disconnect();
    fader.disconnect();
  };
}
