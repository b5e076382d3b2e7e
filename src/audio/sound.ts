import { AudioGraph } from './audio-graph';
import { COMPOSITIONS } from './compositions';
import type { Cue } from './cues';
import type { Volumes } from './mixer';
import { cycle } from './numbers';
import type { Waves } from './waves';

const TICK_MILLISECONDS = 50;
/** Before each step of building the echo, so that no frame has to make room for two, nor the first shot's for one. */
const STEP_MILLISECONDS = 125;

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resume) => setTimeout(resume, milliseconds));

/** Music and effects for a page, which needs just one. It starts at full volume, with the music off. */
export class Sound {
  /** Settles once the echo, which comes in while it plays, is whole. */
  readonly built: Promise<void>;

  private constructor(
    private readonly context: AudioContext,
    private readonly graph: AudioGraph,
  ) {
    setInterval(() => graph.advance(), TICK_MILLISECONDS);
    this.built = graph.addEcho(() => pause(STEP_MILLISECONDS));
  }

  /** Builds the audio graph, in the task after the gesture that asks for it. The caller resumes and suspends the context. */
  static async open(context: AudioContext, waves: Waves): Promise<Sound> {
    await pause(0);
    return new Sound(context, new AudioGraph(context, waves));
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
