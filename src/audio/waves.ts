import { type Instrument, TIMBRES } from './instruments';
import { SAMPLE_RATE, synthesise } from './synthesis';
import { type Context, ToneAudioBuffer } from './tone';

/** Each instrument's wave, computed once. */
export class Waves {
  private readonly buffers = new Map<Instrument, ToneAudioBuffer>();
  private readonly unprepared = Object.keys(TIMBRES) as Instrument[];

  constructor(private readonly context: Context) {}

  /** The wave of an instrument at its timbre's own frequency. */
  of(instrument: Instrument): ToneAudioBuffer {
    const known = this.buffers.get(instrument);
    if (known) return known;
    const wave = synthesise(TIMBRES[instrument]);
    const buffer = new ToneAudioBuffer(this.context.createBuffer(1, wave.length, SAMPLE_RATE));
    buffer.getChannelData(0).set(wave);
    this.buffers.set(instrument, buffer);
    return buffer;
  }

  /** Computes one more wave ahead of need, so that no single frame pays for them all. */
  prepareNext(): void {
    const instrument = this.unprepared.pop();
    if (instrument) this.of(instrument);
  }
}
