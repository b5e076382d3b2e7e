import type { Cue } from './cues';
import { disposeEnded } from './dispose-ended';
import { EffectPlayer } from './effect-player';
import { Mixer, type Volumes } from './mixer';
import { cycle } from './numbers';
import { Playback } from './playback';
import { arrange, type Score } from './score';
import { SCORES } from './scores';
import { type Context, setContext } from './tone';
import { Waves } from './waves';

/** The whole audio graph, on a live or an offline context. It moves on with the context's ticks. */
export class Studio {
  private readonly mixer: Mixer;
  private readonly waves: Waves;
  private readonly effects: EffectPlayer;
  /** The track that is playing, and any that are still fading out. */
  private readonly playbacks = new Set<Playback>();
  private score = cycle(SCORES, 0);
  private isPlaying = false;

  /** Makes the context Tone's own, so there can be one studio at a time. */
  constructor(private readonly context: Context) {
    setContext(context);
    this.mixer = new Mixer(context);
    this.waves = new Waves(context);
    this.effects = new EffectPlayer(this.waves, this.mixer.effects);
    context.on('tick', () => this.advance(context.currentTime));
  }

  /** Plays a cue in the key of the selected score. */
  play(cue: Cue): void {
    this.effects.play(cue, this.score.key, this.context.currentTime);
  }

  /** Cuts off the drum roll, if there is one. */
  endDrumroll(): void {
    this.effects.stop('drumroll', this.context.currentTime);
  }

  /** Selects a score. Any change fades out what was playing, and music starts from its first bar. */
  setMusic(score: Score, isPlaying: boolean): void {
    if (score === this.score && isPlaying === this.isPlaying) return;
    this.score = score;
    this.isPlaying = isPlaying;
    const now = this.context.currentTime;
    for (const playback of this.playbacks) playback.stop(now);
    if (isPlaying) this.playbacks.add(new Playback(arrange(score), this.waves, this.mixer.music, now));
  }

  /** Sets both volumes. */
  setVolumes(volumes: Volumes): void {
    this.mixer.setVolumes(volumes);
  }

  private advance(now: number): void {
    disposeEnded(this.playbacks, now);
    for (const playback of this.playbacks) playback.advance(now);
    this.effects.tidy(now);
    this.mixer.setDucked(this.effects.isFeaturing(now));
    this.waves.prepareNext();
  }
}
