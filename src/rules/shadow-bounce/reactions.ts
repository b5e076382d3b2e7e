import { findBall } from './balls';
import { type Content, ExtensionError } from './content';
import type { Event } from './messages';
import type { Mode } from './modes/mode';
import { modeById } from './modes/table';
import { pegById } from './pegs';
import { powerById, releasePower } from './powers';
import type { State, Striker } from './state';

/** Only a hook that answers its own events without end can make a chain of reactions this long. */
const LONGEST_CHAIN = 2500;

/** Adds to the events of one tick or shot all that a power and the mode do in answer to them. */
export class Reactions {
  readonly mode: Mode;
  private eventsLeft: number;

  constructor(
    private readonly state: State,
    private readonly content: Content,
  ) {
    this.mode = modeById(state.mode, content.modes);
    this.eventsLeft = this.mode.eventsPerTick ?? Number.POSITIVE_INFINITY;
  }

  /** The events of one shot, contact or spark, each followed by its effects. */
  to(events: readonly Event[], striker: Striker): Event[] {
    const caused: Event[] = [];
    for (const event of events) this.follow(event, striker, caused, 0);
    return this.mode.afterContact?.(this.state, caused) ?? caused;
  }

  /** The effects of as many events from earlier ticks as there is now room for. */
  toBacklog(): Event[] {
    const { state } = this;
    const events: Event[] = [];
    for (let [next] = state.backlog; next && this.eventsLeft > 0; [next] = state.backlog) {
      state.backlog = state.backlog.slice(1);
      const { event, striker } = next;
      events.push(...this.to(this.answer(event, findBall(state, striker.id) ?? striker), striker));
    }
    return events;
  }

  private follow(event: Event, striker: Striker, caused: Event[], depth: number): void {
    const { state } = this;
    if (depth > LONGEST_CHAIN)
      throw new ExtensionError(`The mode ${state.mode} answers its own events without end.`);
    caused.push(event);
    const mustWait = this.eventsLeft <= 0 || state.backlog.length > 0;
    if (mustWait)
      state.backlog = [...state.backlog, { event, striker: { id: striker.id, fire: striker.fire } }];
    for (const effect of this.powerEffects(event, striker)) this.follow(effect, striker, caused, depth + 1);
    if (!mustWait)
      for (const effect of this.answer(event, striker)) this.follow(effect, striker, caused, depth + 1);
  }

  private answer(event: Event, striker: Striker): Event[] {
    const effects = this.mode.onEvent?.(this.state, event, striker) ?? [];
    this.eventsLeft -= 1 + effects.length;
    return effects;
  }

  /** All that a green peg's power does, if this event destroyed one (docs/playing.md, rule 9). */
  private powerEffects(event: Event, striker: Striker): Event[] {
    if (event.type !== 'peg-destroyed' || event.colour !== 'green') return [];
    const { state, mode, content } = this;
    const { peg, ball } = event;
    const released: Event[] = mode.hasPowers
      ? [{ type: 'power-released', power: state.power, peg, ball }]
      : [];
    return [
      ...released,
      ...releasePower(state, powerById(state.power, content.powers), striker, pegById(state, peg)),
    ];
  }
}
