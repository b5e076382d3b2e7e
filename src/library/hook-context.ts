import * as v from 'valibot';
import { capSpeed } from '../rules/bodies';
import { isOnField } from '../rules/field';
import { randomStream } from '../rules/random';
import { award } from '../rules/run-state';
import { ballById, throwExtraBall } from '../rules/shadow-bounce/balls';
import type { Content } from '../rules/shadow-bounce/content';
import { ExtensionError } from '../rules/shadow-bounce/content';
import { addToCounter } from '../rules/shadow-bounce/counters';
import type { Event } from '../rules/shadow-bounce/messages';
import { pegById } from '../rules/shadow-bounce/pegs';
import { isOvertime } from '../rules/shadow-bounce/release';
import { pegsInSight } from '../rules/shadow-bounce/sight';
import type { State, Striker } from '../rules/shadow-bounce/state';
import { destroyPeg } from '../rules/shadow-bounce/strikes';
import { distance } from '../rules/vector';
import { checked, FINITE, ID, POINT, WHOLE } from './arguments';
import { pegSnapshot, publicPeg } from './snapshot';
import type { HookContext } from './types/extension.js';

/** Whose hook is called: an extension's name, and the tables of the run. */
export interface HookOwner {
  readonly name: string;
  content(): Content;
}

const DATA = v.record(v.string(), v.union([FINITE, v.string(), v.boolean()]));
const ON_FIELD = v.pipe(POINT, v.check(isOnField, 'expected a point on the field, which is 1024 by 768.'));

/** Calls a user's hook, and gives the events of what it did. `striker` earns whatever it destroys. */
export function callHook(
  state: State,
  owner: HookOwner,
  striker: Striker,
  hook: (game: HookContext) => unknown,
): Event[] {
  const events: Event[] = [];
  let isOpen = true;
  const stateNow = (): State => {
    // A change outside any tick is one that no replay would hold.
    if (isOpen) return state;
    throw new ExtensionError(`A hook of ${owner.name} used its game after it had returned.`);
  };
  try {
    if (hook(contextFor(stateNow, owner, striker, events)) instanceof Promise)
      throw new TypeError('It is async; expected one that finishes at once.');
  } catch (cause) {
    throw new ExtensionError(
      `A hook of ${owner.name} failed at tick ${state.tick}: ${cause instanceof Error ? cause.message : cause}`,
      { cause },
    );
  } finally {
    isOpen = false;
  }
  return events;
}

function contextFor(now: () => State, owner: HookOwner, striker: Striker, events: Event[]): HookContext {
  return {
    get state() {
      return pegSnapshot(now(), owner.content());
    },
    pegsInSight: (from, range) =>
      pegsInSight(
        now(),
        checked('from', POINT, from),
        checked('range', FINITE, range),
        (peg) => distance(peg.at, from) > 0,
      ).map((peg) => publicPeg(now(), owner.content(), peg)),
    destroy(id) {
      const peg = pegById(now(), checked('peg', ID, id));
      if (peg.standing) events.push(...destroyPeg(now(), peg, striker, 'ball'));
    },
    setVelocity(id, velocity) {
      const [ball, wanted] = [ballById(now(), checked('ball', ID, id)), checked('velocity', POINT, velocity)];
      if (!isOvertime(now())) ball.velocity = capSpeed(wanted, now().tuning);
    },
    ignite(id) {
      ballById(now(), checked('ball', ID, id)).fire = true;
    },
    addBall(at, velocity) {
      const capped = capSpeed(checked('velocity', POINT, velocity), now().tuning);
      events.push(...throwExtraBall(now(), checked('at', ON_FIELD, at), capped, false));
    },
    addPoints(points) {
      award(now(), checked('points', WHOLE, points));
    },
    addShots(shots) {
      now().shots = Math.max(0, now().shots + checked('shots', WHOLE, shots));
    },
    count: (name, amount = 1) =>
      addToCounter(
        now(),
        `${owner.name} counts ${checked('name', v.string(), name)}`,
        checked('amount', FINITE, amount),
      ),
    random: () =>
      randomStream(now().seed, now().board, owner.name, addToCounter(now(), `${owner.name} draws`))(),
    emit(name, data) {
      events.push({
        type: 'custom',
        name: checked('name', v.string(), name),
        ...(data && { data: checked('data', DATA, data) }),
      });
    },
  };
}
