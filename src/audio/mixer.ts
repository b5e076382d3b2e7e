import { within } from './numbers';
import { createRoom } from './room';
import { Compressor, type Context, Gain } from './tone';

const LIMITER = { threshold: -8, knee: 4, ratio: 20, attack: 0.001, release: 0.15 };
/** Takes back some of the gain that a Web Audio compressor always adds. */
const OUTPUT_LEVEL = 0.78;
/** Keeps the music under the effects when both volumes are full. */
const MUSIC_LEVEL = 0.6;
const ROOM_LEVEL = 0.7;
const VOLUME_SECONDS = 0.05;
const DUCKING = { level: 0.3, downSeconds: 0.15, upSeconds: 1 };

/** How loud the player wants things, each from 0 to 1. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

/** Squaring makes a slider's steps sound about even. */
function gainOf(volume: number): number {
  return within(volume, 0, 1, 0) ** 2;
}

/** Two inputs with their volumes, then a shared room and a limiter. */
export class Mixer {
  readonly music = new Gain();
  readonly effects = new Gain();
  private readonly ducker = new Gain();
  private isDucked = false;

  constructor(context: Context) {
    const limiter = new Compressor(LIMITER).chain(new Gain(OUTPUT_LEVEL), context.rawContext.destination);
    const send = new Gain(ROOM_LEVEL).chain(createRoom(context.sampleRate), limiter);
    this.music.chain(new Gain(MUSIC_LEVEL), this.ducker);
    this.ducker.fan(limiter, send);
    this.effects.fan(limiter, send);
  }

  /** Moves to new volumes without a click. */
  setVolumes({ music, effects }: Volumes): void {
    this.music.gain.linearRampTo(gainOf(music), VOLUME_SECONDS);
    this.effects.gain.linearRampTo(gainOf(effects), VOLUME_SECONDS);
  }

  /** Turns the music down to make way for an effect, or back up. */
  setDucked(isDucked: boolean): void {
    if (isDucked === this.isDucked) return;
    this.isDucked = isDucked;
    if (isDucked) this.ducker.gain.linearRampTo(DUCKING.level, DUCKING.downSeconds);
    else this.ducker.gain.linearRampTo(1, DUCKING.upSeconds);
  }
}
