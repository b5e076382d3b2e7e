import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Replay } from '../../../formats/replay';
import { t } from '../../../i18n/translate';
import { Physics } from '../../../physics/physics';
import type { BaseState } from '../../../rules/contract';
import { TICKS_PER_SECOND } from '../../../rules/field';
import { Playhead } from '../../../sim/playhead';
import { Run } from '../../../sim/run';
import { verify } from '../../../sim/verify';
import { ENTRANCE_SECONDS, type Host, type SeenPieces } from '../../contracts/match';
import type { Uses } from '../../session/parts';
import type { Playback, ScreenStack } from '../../session/screen-stack';
import { ReplayBar } from './replay-bar';

const MOST_KEYFRAMES = 400;
const LEAST_KEYFRAME_TICKS = 2 * TICKS_PER_SECOND;
const SPEEDS = [1, 2, 4, 0.5];
/** A wait in which nothing happens is hurried, until this long before the player's next command. */
const LEAD_TICKS = TICKS_PER_SECOND;
const WAITING_PACE = 12;

/** A moment from which a replay can be played on. */
interface Keyframe {
  readonly state: BaseState;
  readonly seen: SeenPieces | null;
}

/** Plays a replay once through to make keyframes, then shows it. */
export async function watch(
  { screens, runs, tasks }: Uses<'screens' | 'runs' | 'tasks'>,
  replay: Replay,
): Promise<void> {
  const interval = Math.max(LEAST_KEYFRAME_TICKS, Math.ceil(replay.result.tick / MOST_KEYFRAMES));
  const keyframes: Keyframe[] = [];
  let seen: SeenPieces | null = null;
  const work = verify(screens.game, replay, ({ rules, state }) => {
    seen = screens.game.updateSeen?.(state, seen) ?? null;
    if (state.tick >= keyframes.length * interval) keyframes.push({ state: rules.copy(state), seen });
  });
  if (await tasks.run(t('Opening the replay'), work))
    new Viewer(screens, runs.host, replay, keyframes).seek(0);
}

/** A replay on the field, with pause, speed and seeking. */
class Viewer implements Playback {
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  readonly position = signal(0);
  /** Whether the scrub bar's thumb is held. */
  isScrubbing = false;
  private readonly physics = new Physics();
  private playhead: Playhead | null = null;

  constructor(
    private readonly screens: ScreenStack,
    private readonly host: Host,
    readonly replay: Replay,
    private readonly keyframes: readonly Keyframe[],
  ) {}

  get pace(): number {
    if (this.isScrubbing) return 0;
    const { run, isWaiting } = this.screens.match.value;
    const wait = (this.playhead?.upcoming ?? this.replay.result).tick - run.state.tick;
    return this.speed.value * (isWaiting && wait > LEAD_TICKS ? WAITING_PACE : 1);
  }

  tick(): void {
    const { playhead } = this;
    const match = this.screens.match.value;
    if (!playhead) return;
    while (!playhead.step(match));
    if (playhead.upcoming) match.anticipate?.(playhead.upcoming.command);
    this.position.value = match.run.state.tick;
    if (playhead.isOver) this.isPlaying.value = false;
  }

  controls(): JSX.Element {
    return <ReplayBar viewer={this} screens={this.screens} />;
  }

  /** Pauses or plays. At the end, it plays again from the start. */
  toggle(): void {
    if (this.playhead?.isOver) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  /** Goes on to the next speed. */
  changeSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
  }

  /** Jumps to a tick, by playing on silently from the keyframe before it. */
  seek(tick: number): void {
    const { game } = this.screens;
    const keyframe = this.keyframes.findLast(({ state }) => state.tick <= tick);
    if (!keyframe) return;
    const run = new Run(game.rules, game.rules.copy(keyframe.state), this.physics);
    const playhead = new Playhead(this.replay, run.state);
    let { seen } = keyframe;
    while (run.state.tick < tick && !playhead.isOver)
      if (playhead.step(run)) seen = game.updateSeen?.(run.state, seen) ?? null;
    const match = game.present(run, this.host);
    match.recall?.(seen);
    match.animate(ENTRANCE_SECONDS);
    this.playhead = playhead;
    this.position.value = run.state.tick;
    this.screens.startPlayback(this, match);
  }
}
