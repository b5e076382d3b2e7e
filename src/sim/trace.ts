import type { Translatable } from '../i18n/translatable';
import type { Contact, Motion } from '../rules/bodies';
import type { GameTypes, Message } from '../rules/contract';
import { TICKS_PER_SECOND } from '../rules/field';
import type { PanelCommand } from '../rules/run-state';
import type { Vector } from '../rules/vector';
import { distance, length } from '../rules/vector';
import type { Run } from './run';

/** Something that a shot has destroyed. */
interface Taken {
  readonly name: Translatable;
  readonly at: Vector;
}

/** What following a shot needs to know about its game. */
export interface ShotRules<Game extends GameTypes = GameTypes> {
  /** Whether a shot that began at the tick `since` has come to its end. */
  isOver(state: Game['state'], since: number): boolean;
  /** What an event has destroyed, if anything. */
  taken(event: Game['event'], state: Game['state']): Taken | null;
}

/** All that a shot does. Its times count from the shot. */
export interface Trace {
  readonly paths: readonly (readonly Vector[])[];
  readonly taken: readonly (Taken & { readonly seconds: number })[];
  readonly seconds: number;
}

/** Joins the places of movers, tick by tick, into lines that bend where they bounce and break where they jump. */
export class PathBuilder {
  readonly paths: Vector[][] = [];
  private readonly open = new Map<number, Vector[]>();

  /** Takes the contacts of a tick, and the movers as it left them. */
  add(contacts: readonly Contact[], movers: readonly Motion[]): void {
    for (const { kind, mover, at } of contacts) if (kind !== 'touch') this.open.get(mover)?.push(at);
    for (const { id, at, velocity } of movers) {
      const path = this.open.get(id);
      const hasJumped = distance(path?.at(-1) ?? at, at) > 2 * length(velocity) + JUMP_PIXELS;
      if (path && !hasJumped) path.push(at);
      else this.start(id, at);
    }
  }

  private start(id: number, at: Vector): void {
    const path = [at];
    this.paths.push(path);
    this.open.set(id, path);
  }
}

/** A mover that is this much further on than its speed explains has been put there, as by a portal. */
const JUMP_PIXELS = 24;

/** Plays a shot to its end on a run, which it uses up, after changing the run's tuning. */
export function traceShot(run: Run, tuning: object, shot: Message, { isOver, taken }: ShotRules): Trace {
  const { rules, state } = run;
  const since = state.tick;
  const elapsed = (): number => (state.tick - since) / TICKS_PER_SECOND;
  const builder = new PathBuilder();
  const destroyed: Trace['taken'][number][] = [];
  run.send(tuneCommand(tuning));
  run.send(shot);
  builder.add([], rules.bodies(state).movers);
  while (run.status === 'playing' && !isOver(state, since)) {
    for (const event of run.tick()) {
      const thing = taken(event, state);
      if (thing) destroyed.push({ ...thing, seconds: elapsed() });
    }
    builder.add(run.contacts, rules.bodies(state).movers);
  }
  return { paths: builder.paths, taken: destroyed, seconds: elapsed() };
}

/** The command that changes a tuning. Even with no changes it makes a run unranked. */
export function tuneCommand(changes: object): PanelCommand<object> {
  return { type: 'tune', changes };
}
