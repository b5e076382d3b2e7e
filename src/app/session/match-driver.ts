import { computed, effect, signal, untracked } from '@preact/signals';
import type { Message } from '../../rules/contract';
import type { HudAction } from '../contracts/hud';
import type { Action, Match } from '../contracts/match';
import type { Preferences } from '../services/storage/preferences';
import { Countdown } from './countdown';
import { withRenderingDeferred } from './defer-rendering';
import { PressGuard, type ScreenKind } from './press-guard';
import { RestingMouse } from './resting-mouse';
import type { ScreenStack } from './screen-stack';
import type { Ticking } from './tick-clock';

/** Gives the match its ticks and its input, as far as the screens over it allow. */
export class MatchDriver implements Ticking {
  readonly guard = new PressGuard();
  readonly mouse = new RestingMouse();
  readonly countdown = new Countdown();
  private readonly isIdle = signal(false);
  /** Whether ticks pass. */
  readonly isRunning = computed(() => {
    const { isCovered, isOnTitle, playback, isInPlay } = this.screens;
    if (isCovered.value) return false;
    if (isOnTitle.value) return !this.isIdle.value && !this.preferences.prefersStillness.value;
    return playback.value?.isPlaying.value ?? isInPlay.value;
  });

  constructor(
    private readonly screens: ScreenStack,
    private readonly preferences: Preferences,
  ) {
    effect(() => this.guard.show(kindInView(screens)));
    effect(() => {
      const isLive = screens.isInPlay.value && this.match.isLive;
      untracked(() => (isLive ? this.startCountdown() : this.countdown.stop()));
    });
  }

  /** Whether the picture is changing. */
  get isAnimated(): boolean {
    return this.isRunning.value || (!this.screens.isCovered.value && !this.match.isSettled);
  }

  /** How fast ticks run, for the clock. */
  get pace(): number {
    if (!this.isRunning.value || this.countdown.count.value > 0) return 0;
    return this.match.pace * (this.screens.playback.value?.pace ?? this.preferences.settings.value.speed);
  }

  /** Stops the title's scene while the player is away, or starts it again. */
  setIdle(isIdle: boolean): void {
    this.isIdle.value = isIdle;
  }

  /** Lets real time pass for the countdown, if there is one. */
  countDown(seconds: number): void {
    if (this.countdown.count.value === 0) return;
    this.match.getReady?.(seconds);
    this.countdown.advance(seconds);
  }

  /** Plays one tick. */
  tick(): void {
    (this.screens.playback.value ?? this.match).tick();
  }

  /** Plays ticks at once, whatever the clock says. */
  advance(ticks: number): void {
    if (ticks > 0) this.countdown.stop();
    for (let tick = 0; tick < ticks; tick++) this.tick();
    this.screens.refresh();
  }

  /** Goes on from a splash screen or a summary. */
  proceed(): void {
    this.match.proceed();
    this.screens.refresh();
  }

  /** Passes the player's input to the run, unless a screen is over it. */
  act(action: Action): void {
    if (!this.screens.isInPlay.value) return;
    if (action.type === 'nudge' || (action.type === 'steer' && action.amount !== 0)) this.mouse.rest();
    withRenderingDeferred(() => {
      this.match.act(action);
      this.screens.refresh();
    });
  }

  /** Sends a command to the player's own run, unless a menu is over it. Gives whether it did. */
  send(command: Message): boolean {
    if (!this.screens.recording || this.screens.isCovered.value) return false;
    this.match.send(command);
    this.screens.refresh();
    return true;
  }

  /** Presses one of the game's own buttons, if it is on offer. */
  useAction(action: HudAction | undefined): void {
    if (!action || !this.screens.isShowing(action.screens)) return;
    this.mouse.rest();
    this.match.useAction(action.id);
    this.screens.refresh();
  }

  private get match(): Match {
    return this.screens.match.value;
  }

  private startCountdown(): void {
    this.mouse.rest();
    this.countdown.start();
    this.countDown(0);
  }
}

function kindInView({ front, hud }: ScreenStack): ScreenKind {
  if (front.value === 'play') return 'play';
  if (front.value === 'summary' && hud.intermission.value?.choice) return 'choice';
  const isOver = front.value === 'won' || front.value === 'lost';
  return isOver && !hud.intermission.peek()?.retry ? 'results' : 'other';
}
