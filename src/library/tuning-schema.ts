import * as v from 'valibot';
import { nearest } from '../formats/tuning';
import { type AnyTunables, tuningFaults } from '../rules/tunables';

/** The shape of some changes to a game's tuning. */
export function tuningSchema(tunables: AnyTunables): v.GenericSchema<unknown, object> {
  const advise = (name: string): string =>
    Object.hasOwn(tunables, name) ? '' : `Did you mean "${nearest(name, Object.keys(tunables))}"?`;
  return v.pipe(
    v.looseObject({}, 'an object of settings'),
    v.check(
      (changes) => tuningFaults(tunables, changes).length === 0,
      ({ input }) => tuningFaults(tunables, input, advise).join(' '),
    ),
  );
}
