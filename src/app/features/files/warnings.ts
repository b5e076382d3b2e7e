import type { BoardReading } from '../../../formats/game-format';
import { msg } from '../../../i18n/translatable';
import type { Notices } from '../../services/notices';

const MOST_WARNINGS_SHOWN = 20;

/** Shows the warnings of files that have loaded, if there are any. */
export function reportWarnings(notices: Notices, readings: readonly BoardReading<unknown>[]): void {
  const warnings = readings.flatMap((reading) => reading.warnings);
  if (warnings.length === 0) return;
  const details = warnings.slice(0, MOST_WARNINGS_SHOWN);
  if (warnings.length > details.length)
    details.push(msg('…and {warnings} more.', { warnings: warnings.length - details.length }));
  notices.note('files', msg('Loaded, with warnings'), { details });
}
