// The PC speaker, as a square wave.

const VOLUME = 0.06;
/** Tones are scheduled this far ahead, so that those within one frame keep their timing. */
const LEAD_SECONDS = 0.06;
const HIGHEST_HERTZ = 20_000;

export class Speaker {
  private muted = false;
  private sound: { context: AudioContext; oscillator: OscillatorNode; gain: GainNode } | undefined;

  /** A browser allows sound only after a click or a key, and not after any key: Escape and Shift do not count. */
  wake(): void {
    if (this.sound) {
      if (this.sound.context.state !== "running") this.sound.context.resume();
      return;
    }
    const context = new AudioContext();
    const oscillator = new OscillatorNode(context, { type: "square" });
    const gain = new GainNode(context, { gain: 0 });
    oscillator.connect(gain).connect(context.destination);
    oscillator.start();
    this.sound = { context, oscillator, gain };
  }

  /** From so many milliseconds into the present frame; 0 hertz is silence. */
  play(hertz: number, delay: number): void {
    if (!this.sound) return;
    const { context, oscillator, gain } = this.sound;
    const at = context.currentTime + LEAD_SECONDS + delay / 1000;
    const audible = !this.muted && hertz > 0 && hertz < HIGHEST_HERTZ;
    if (audible) oscillator.frequency.setValueAtTime(hertz, at);
    gain.gain.setValueAtTime(audible ? VOLUME : 0, at);
  }

  silence(): void {
    this.sound?.gain.gain.cancelScheduledValues(0).setValueAtTime(0, 0);
  }

  mute(muted: boolean): void {
    this.muted = muted;
    this.silence();
  }
}
