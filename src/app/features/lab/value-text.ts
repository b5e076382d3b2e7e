import { verbatim } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { formatExact } from '../../../i18n/typed-numbers';
import type { Tunable } from '../../../rules/tunables';

/** A tunable's value as a player reads it. */
export function valueText(tunable: Tunable, value: string | number): string {
  return 'options' in tunable
    ? t(tunable.optionLabels[value] ?? verbatim(String(value)))
    : formatExact(Number(value));
}
