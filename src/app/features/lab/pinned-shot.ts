import { batch, computed, signal } from '@preact/signals';
import { isShot } from '../../../formats/game-format';
import { t } from '../../../i18n/translate';
import { Physics } from '../../../physics/physics';
import type { Message } from '../../../rules/contract';
import type { RunState, ThrowCommand } from '../../../rules/run-state';
import { changesFrom } from '../../../rules/tunables';
import type { Recording } from '../../../sim/recording';
import type { ShotRules, Trace } from '../../../sim/trace';
import { traceShot, tuneCommand } from '../../../sim/trace';
import { replayTo } from '../../../sim/turn-record';
import type { Uses } from '../../session/parts';
import type { Subject } from './subject';
import type { Tuner } from './tuner';

/** A run just before a shot, and the shot. */
interface Pin {
  readonly run: Recording;
  readonly shot: Message;
  readonly rules: ShotRules;
}

/** A shot that is held, to be traced under each tuning and fired again. */
export class PinnedShot {
  readonly pin = signal<Pin | null>(null);
  /** What the shot does under the tuning in force, and what it did before the latest change. */
  readonly trace = computed(() => this.traceUnder(this.tuner.tuning.value));
  readonly ghost = computed(() => this.traceUnder(this.tuner.before.value));
  /** The shot, if it is a ball that is being placed. */
  readonly thrown = computed(() => {
    const shot = this.pin.value?.shot;
    return shot?.type === 'throw-ball' ? (shot as ThrowCommand) : null;
  });
  /** The run that firing again took the place of, if it was ranked or had gone several shots on. */
  readonly dropped = signal<Recording | null>(null);
  private readonly physics = new Physics();

  constructor(
    private readonly parts: Uses<'screens' | 'runs' | 'driver' | 'tasks'>,
    private readonly tuner: Tuner,
  ) {}

  /** Lets go of all that belongs neither to this run nor to one of its branches. */
  follow({ recording }: Subject): void {
    if (this.pin.peek()?.run.setup !== recording?.setup) this.pin.value = null;
    if (this.dropped.peek()?.setup !== recording?.setup) this.dropped.value = null;
  }

  /** Pins the shot that would be fired now, or the last one if there is none or `prefersLast` is set. */
  async take({ recording, inspection }: Subject, prefersLast = false): Promise<void> {
    const shot = inspection.shot();
    if (!recording) return;
    if (shot && !(prefersLast && recording.hasBegun))
      return this.hold({ run: recording.branch(), shot, rules: inspection });
    const moment = await this.parts.tasks.run(t('Finding the last shot'), replayTo(recording));
    if (moment?.next) this.hold({ run: moment.run, shot: moment.next, rules: inspection });
  }

  /** Puts a ball to be thrown in place of the pinned shot. */
  place(shot: ThrowCommand): void {
    this.pin.value &&= { ...this.pin.value, shot };
  }

  /** Takes the run back to the pin, and fires its shot under the tuning in force. */
  fire(): void {
    const { screens, runs, driver } = this.parts;
    const pin = this.pin.peek();
    const old = screens.recording;
    if (!pin || !old) return;
    const tuning = this.tuner.tuning.peek();
    const shotsSince = old.replay(pin.run.counts).commands.filter(isShot).length;
    // A ranked run cannot be made again, so no unranked one takes its place.
    const isWorthKeeping = old.state.ranked
      ? old.hasBegun
      : shotsSince > 1 && !this.dropped.peek()?.state.ranked;
    if (isWorthKeeping) this.dropped.value = old;
    runs.switchTo(pin.run.branch());
    driver.send(tuneCommand(changesFrom((pin.run.state as RunState).tuning, tuning)));
    driver.send(pin.shot);
    driver.countdown.stop();
  }

  /** Goes back to the run that firing again dropped. */
  restore(): void {
    const dropped = this.dropped.peek();
    this.dropped.value = null;
    if (dropped) this.parts.runs.switchTo(dropped);
  }

  /** Lets go of the pin. */
  clear(): void {
    this.pin.value = null;
  }

  private hold(pin: Pin): void {
    batch(() => {
      this.tuner.before.value = null;
      this.pin.value = pin;
    });
  }

  private traceUnder(tuning: object | null): Trace | null {
    const pin = this.pin.value;
    return pin && tuning && traceShot(pin.run.fork(this.physics), tuning, pin.shot, pin.rules);
  }
}
