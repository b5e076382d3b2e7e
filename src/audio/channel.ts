import { type Note, TIMBRES } from './instruments';
import { hertzOf } from './scale';
import { Gain, Panner, ToneBufferSource } from './tone';
import type { Waves } from './waves';

/** Seconds for a note to die once its length is up. */
const RELEASE = 0.3;

/** Notes that share a place between the speakers, and can be faded out together. */
export class Channel {
  private readonly fader = new Gain();
  private readonly panner: Panner;
  /** Each note that is sounding or due, with the time at which it ends. */
  private readonly sources = new Map<ToneBufferSource, number>();
  private silentFrom = Number.POSITIVE_INFINITY;

  constructor(
    private readonly waves: Waves,
    output: Gain,
    pan: number,
  ) {
    this.panner = new Panner(pan);
    this.fader.chain(this.panner, output);
  }

  /** Schedules a note, whose time counts from `origin` on the context's clock. */
  play(note: Note, origin: number): void {
    const timbre = TIMBRES[note.instrument];
    const playbackRate = note.pitch === undefined ? 1 : hertzOf(note.pitch) / timbre.hertz;
    const source = new ToneBufferSource({
      url: this.waves.of(note.instrument),
      playbackRate,
      fadeOut: RELEASE,
    });
    const start = origin + note.time;
    source.connect(this.fader).start(start, 0, note.length, note.level);
    const held = (note.length ?? Number.POSITIVE_INFINITY) + RELEASE;
    this.sources.set(source, start + Math.min(held, timbre.seconds / playbackRate));
  }

  /** Rises from silence. */
  fadeIn(time: number, seconds: number): void {
    this.fader.gain.setValueAtTime(0, time).linearRampToValueAtTime(1, time + seconds);
  }

  /** Falls silent for good, unless it was going to by then. */
  fadeOut(time: number, seconds: number): void {
    if (time + seconds >= this.silentFrom) return;
    this.silentFrom = time + seconds;
    this.fader.gain.linearRampTo(0, seconds, time);
  }

  /** When the last of its notes will be over. */
  get endsAt(): number {
    return Math.min(this.silentFrom, Math.max(0, ...this.sources.values()));
  }

  /** Frees the nodes of notes that are over. */
  tidy(now: number): void {
    for (const [source, end] of this.sources) {
      if (end > now) continue;
      source.dispose();
      this.sources.delete(source);
    }
  }

  /** Frees every node. */
  dispose(): void {
    this.tidy(Number.POSITIVE_INFINITY);
    this.fader.dispose();
    this.panner.dispose();
  }
}
