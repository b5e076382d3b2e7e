import { effect, signal } from '@preact/signals';
import type { Cue } from '../../audio/cues';
import type { SoundOpener } from '../../audio/load';
import type { Sound } from '../../audio/sound';
import { type Translatable, verbatim } from '../../i18n/translatable';
import { TRACK_NAMES } from '../text/track-names';
import type { Preferences } from './storage/preferences';

/** The page's sound. It opens no audio context, and so is silent, until the player's first gesture. */
export class Speaker {
  /** While false, the audio clock stands still and costs nothing. */
  readonly isWanted = signal(true);
  private readonly sound = signal<Sound | null>(null);
  private context: AudioContext | null = null;
  private opener: Promise<SoundOpener | null> | null = null;

  constructor(private readonly preferences: Preferences) {
    effect(() => {
      const { isMusicOn, musicVolume, effectsVolume } = preferences.settings.value;
      this.sound.value?.setVolumes({ music: musicVolume, effects: effectsVolume });
      this.sound.value?.setMusic(this.track, isMusicOn);
    });
    this.isWanted.subscribe(() => this.follow());
  }

  /** The title of the chosen track. */
  get trackName(): Translatable {
    return TRACK_NAMES[this.track] ?? verbatim('');
  }

  /** Fetches the sound and computes its waves, so that little is left to do at the first gesture. */
  prepare(): void {
    if (this.opener || typeof AudioContext !== 'function') return;
    startAudioService();
    // The game is whole without sound.
    this.opener = import('../../audio/load').then(({ loadSound }) => loadSound()).catch(() => null);
  }

  /** Call during every gesture: only then will a browser start sound, or bring back what it has suspended. */
  wake(): void {
    if (!this.context && typeof AudioContext === 'function') void this.open(new AudioContext());
    this.follow();
  }

  /** Plays an effect, if sound has loaded. */
  play(cue: Cue): void {
    this.sound.peek()?.play(cue);
  }

  /** Ends the drum roll, if there is one. */
  endDrumroll(): void {
    this.sound.peek()?.endDrumroll();
  }

  /** Switches the music off or on. */
  toggleMusic(): void {
    this.preferences.change({ isMusicOn: !this.preferences.settings.value.isMusicOn });
  }

  /** Goes on to the next track, and plays it. */
  nextTrack(): void {
    this.preferences.change({ isMusicOn: true, track: (this.track + 1) % TRACK_NAMES.length });
  }

  private get track(): number {
    return this.preferences.settings.value.track % TRACK_NAMES.length;
  }

  private async open(context: AudioContext): Promise<void> {
    this.context = context;
    context.addEventListener('statechange', () => this.follow());
    this.prepare();
    const openSound = await this.opener;
    if (openSound) this.sound.value = await openSound(context);
    else await context.close();
  }

  /** Brings the audio clock into line with what is wanted. A browser may refuse until the next gesture. */
  private follow(): void {
    const { context } = this;
    if (!context || context.state === 'closed' || this.isWanted.peek() === (context.state === 'running'))
      return;
    (this.isWanted.peek() ? context.resume() : context.suspend()).catch(() => {});
  }
}

/**
 * Chromium's first `AudioContext` holds the page while the browser starts its audio process. Naming an output
 * starts that process in the background, with no sound and no prompt. Other browsers may refuse the name.
 */
function startAudioService(): void {
  new Audio().setSinkId?.('default').catch(() => {});
}
