import type { Content } from './content';
import { ExtensionError } from './content';
import type { Event } from './messages';
import type { Mode } from './modes/mode';
import { modeById } from './modes/table';
import { pegById } from './pegs';
import { powerById, releasePower } from './powers';
import type { State, Striker } from './state';

/** The tables, and the row of the mode in play. */
export interface Tables extends Content {
  readonly mode: Mode;
}

/** The tables, with the row of a state's mode. */
export function tablesFor({ mode }: State, content: Content): Tables {
  return { ...content, mode: modeById(mode, content.modes) };
}

/** Only a hook that answers its own events without end can make a chain of reactions this long. */
const LONGEST_CHAIN = 2500;

/** The events of one shot, contact or spark, with all that a power and the mode add to them, each effect after its cause. */
export function withEffects(
  state: State,
  tables: Tables,
  striker: Striker,
  events: readonly Event[],
): Event[] {
  const caused: Event[] = [];
  const follow = (event: Event, depth: number): void => {
    if (depth > LONGEST_CHAIN)
      throw new ExtensionError(`The mode ${state.mode} answers its own events without end.`);
    caused.push(event);
    for (const effect of powerEffects(state, tables, striker, event)) follow(effect, depth + 1);
    for (const effect of tables.mode.onEvent?.(state, event, striker) ?? []) follow(effect, depth + 1);
  };
  for (const event of events) follow(event, 0);
  return tables.mode.afterContact?.(state, caused) ?? caused;
}

/** All that a green peg's power does, if this event destroyed one (docs/playing.md, rule 9). */
function powerEffects(state: State, { mode, powers }: Tables, striker: Striker, event: Event): Event[] {
  if (event.type !== 'peg-destroyed' || event.colour !== 'green') return [];
  const { peg, ball } = event;
  const released: Event[] = mode.hasPowers ? [{ type: 'power-released', power: state.power, peg, ball }] : [];
  return [...released, ...releasePower(state, powerById(state.power, powers), striker, pegById(state, peg))];
}
