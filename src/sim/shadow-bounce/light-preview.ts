import { lanternsInReach } from '../../rules/shadow-bounce/kinds/lantern';
import type { Event } from '../../rules/shadow-bounce/messages';
import { isTakenByLight } from '../../rules/shadow-bounce/messages';
import type { State } from '../../rules/shadow-bounce/state';

/** What light a shot would set off as it strikes. */
export interface LightPreview {
  /** Each lantern that would flash at once, and those that it would then reach. */
  readonly flashes: readonly { readonly lantern: number; readonly reached: readonly number[] }[];
  readonly beams: readonly Extract<Event, { type: 'beam-cast' | 'beam-fired' }>[];
  /** The pegs that the light would destroy, and the shade that it would lift. */
  readonly taken: readonly number[];
}

/** The light among a tick's events, given the state just after it; or null if there was no lantern's flash and no beam. */
export function lightIn(events: readonly Event[], state: State): LightPreview | null {
  const beams = events.filter((event) => event.type === 'beam-cast' || event.type === 'beam-fired');
  const flashes = events
    .filter((event) => event.type === 'lantern-flashed')
    .map(({ peg }) => ({ lantern: peg, reached: lanternsInReach(state, peg).map(({ id }) => id) }));
  if (beams.length + flashes.length === 0) return null;
  return { flashes, beams, taken: events.filter(isTakenByLight).map(({ peg }) => peg) };
}

/** Two previews as one. */
export function joinLight(a: LightPreview | null, b: LightPreview | null): LightPreview | null {
  if (!a || !b) return a ?? b;
  return {
    flashes: [...a.flashes, ...b.flashes],
    beams: [...a.beams, ...b.beams],
    taken: [...a.taken, ...b.taken],
  };
}
