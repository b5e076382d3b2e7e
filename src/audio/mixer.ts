import { Fader } from './fader';
import { within } from './numbers';
import type { Room } from './room';

const LIMITER = { threshold: -8, knee: 4, ratio: 20, attack: 0.001, release: 0.15 };
/** Takes back some of the gain that a Web Audio compressor always adds. */
const OUTPUT_LEVEL = 0.74;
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
  readonly music: Fader;
  readonly effects: Fader;
  private readonly ducker: Fader;
  private isDucked = false;

  constructor(
    private readonly context: BaseAudioContext,
    room: Room,
  ) {
    const level = (gain: number): GainNode => new GainNode(context, { gain });
    this.music = new Fader(context);
    this.effects = new Fader(context);
    this.ducker = new Fader(context);
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    limiter.connect(level(OUTPUT_LEVEL)).connect(context.destination);
    room.output.connect(level(ROOM_LEVEL)).connect(limiter);
    this.music.node.connect(level(MUSIC_LEVEL)).connect(this.ducker.node);
    for (const { node } of [this.ducker, this.effects]) {
      node.connect(limiter);
      node.connect(room.input);
    }
  }

  /** Moves to new volumes without a click. */
  setVolumes({ music, effects }: Volumes): void {
    this.music.fadeTo(gainOf(music), this.context.currentTime, VOLUME_SECONDS);
    this.effects.fadeTo(gainOf(effects), this.context.currentTime, VOLUME_SECONDS);
  }

  /** Turns the music down to make way for an effect, or back up. */
  setDucked(isDucked: boolean): void {
    if (isDucked === this.isDucked) return;
    this.isDucked = isDucked;
    if (isDucked) this.ducker.fadeTo(DUCKING.level, this.context.currentTime, DUCKING.downSeconds);
    else this.ducker.fadeTo(1, this.context.currentTime, DUCKING.upSeconds);
  }
}
