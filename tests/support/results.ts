import type { ProgressionResult } from '../../src/app/contracts/page-game';
import { t } from '../../src/i18n/translate';

/** What a run has earned, with its honours and notes as a player reads them. */
export function inWords({ honours, notes, ...rest }: ProgressionResult) {
  return {
    ...rest,
    honours: honours.map((words) => t(words)),
    note: notes?.map((words) => t(words)).join(' '),
  };
}
