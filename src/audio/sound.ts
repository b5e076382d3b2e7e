import { AudioGraph } from './audio-graph';
import { COMPOSITIONS } from './compositions';
import type { Cue } from './cues';
import type { Volumes } from './mixer';
import { cycle } from './numbers';
import type { Waves } from './waves';

const TICK_MILLISECONDS = 50;

/** Music and effects for a page, which needs just one. It starts at full volume, with the music off. */
export class Sound {
  private constructor(
    private readonly context: AudioContext,
    private readonly graph: AudioGraph,
  ) {
    setInterval(() => graph.advance(), TICK_MILLISECONDS);
  }

  /** Builds the audio graph, in steps. The caller resumes and suspends the context. */
  static async open(context: AudioContext, waves: Waves): Promise<Sound> {
    return new Sound(context, await AudioGraph.open(context, waves));
  }

  /** Plays an effect, unless the context is not running. Any number may arrive at once. */
  play(cue: Cue): void {
    if (this.context.state === 'running') this.graph.play(cue);
  }

  /** Cuts off the drum roll, if there is one. */
  endDrumroll(): void {
    this.graph.endDrumroll();
  }

  /** Selects a track by its number, which also sets the key of the effects. Idempotent. */
  setMusic(track: number, isPlaying: boolean): void {
    this.graph.setMusic(cycle(COMPOSITIONS, Number.isInteger(track) ? track : 0), isPlaying);
  }

  /** Sets both volumes, from 0, which is silent, to 1. */
  setVolumes(volumes: Volumes): void {
    this.graph.setVolumes(volumes);
  }
}
