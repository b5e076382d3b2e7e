import * as v from 'valibot';
import { didYouMean } from '../formats/tuning';
import type { Translatable } from '../i18n/translatable';
import { t } from '../i18n/translate';
import { type AnyTunables, tuningFaults } from '../rules/tunables';

/** The shape of some changes to a game's tuning. */
export function tuningSchema(tunables: AnyTunables): v.GenericSchema<unknown, object> {
  const advise = (name: string): Translatable | undefined =>
    Object.hasOwn(tunables, name) ? undefined : didYouMean(name, Object.keys(tunables));
  return v.pipe(
    v.looseObject({}, 'an object of settings'),
    v.check(
      (changes) => tuningFaults(tunables, changes).length === 0,
      ({ input }) =>
        tuningFaults(tunables, input, advise)
          .map((fault) => t(fault))
          .join(' '),
    ),
  );
}
