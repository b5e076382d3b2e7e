import { arrange, type Composition } from './composition';
import { COMPOSITIONS } from './compositions';
import type { Cue } from './cues';
import { disposeEnded } from './dispose-ended';
import { EffectPlayer } from './effect-player';
import { Mixer, type Volumes } from './mixer';
import { cycle } from './numbers';
import { addEcho, createRoom, type Room } from './room';
import { TrackPlayer } from './track-player';
import type { Waves } from './waves';

/** The whole audio graph, on a live or an offline context. */
export class AudioGraph {
  private readonly room: Room;
  private readonly mixer: Mixer;
  private readonly effects: EffectPlayer;
  /** The track that is playing, and any that are still fading out. */
  private readonly tracks = new Set<TrackPlayer>();
  private composition = cycle(COMPOSITIONS, 0);
  private isPlaying = false;

  /** It can play at once, but has no echo until `addEcho`. */
  constructor(
    private readonly context: BaseAudioContext,
    private readonly waves: Waves,
  ) {
    this.room = createRoom(context, waves.echo);
    this.mixer = new Mixer(context, this.room);
    this.effects = new EffectPlayer(waves, this.mixer.effects.node);
  }

  /** Builds the room's echo in steps, with a pause before each. */
  addEcho(pause: () => Promise<void>): Promise<void> {
    return addEcho(this.room, this.waves.echo, pause);
  }

  /** Plays a cue in the key of the selected score. */
  play(cue: Cue): void {
    this.effects.play(cue, this.composition.key, this.context.currentTime);
  }

  /** Cuts off the drum roll, if there is one. */
  endDrumroll(): void {
    this.effects.stop('drumroll', this.context.currentTime);
  }

  /** Selects a score. Any change fades out what was playing, and music starts from its first bar. */
  setMusic(composition: Composition, isPlaying: boolean): void {
    if (composition === this.composition && isPlaying === this.isPlaying) return;
    this.composition = composition;
    this.isPlaying = isPlaying;
    const now = this.context.currentTime;
    for (const track of this.tracks) track.stop(now);
    if (isPlaying)
      this.tracks.add(new TrackPlayer(arrange(composition), this.waves, this.mixer.music.node, now));
  }

  /** Sets both volumes. */
  setVolumes(volumes: Volumes): void {
    this.mixer.setVolumes(volumes);
  }

  /** Schedules the music that will soon be due, and frees what is over. Call it several times a second. */
  advance(): void {
    const now = this.context.currentTime;
    disposeEnded(this.tracks, now);
    for (const track of this.tracks) track.advance(now);
    this.effects.tidy(now);
    this.mixer.setDucked(this.effects.isFeaturing(now));
  }
}
