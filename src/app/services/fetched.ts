import type { GameFormat } from '../../formats/game-format';
import { Refusal } from '../../formats/refusal';
import { msg } from '../../i18n/translatable';

/** A failure to fetch a part of the game. Some browsers will not ask for it again until the page is reloaded. */
export class FetchFailure extends Refusal {}

/** Waits for a part of the game that loads on demand, and puts a failure to load it into words. */
export async function fetched<Part>(loading: Promise<Part>): Promise<Part> {
  try {
    return await loading;
  } catch {
    throw new FetchFailure([
      msg('Part of the game could not be fetched. Check the connection, and reload the page.'),
    ]);
  }
}

/** Waits for the built-in boards of some modes, or of all. No run of a mode may be shown before this. */
export async function fetchBoards(
  format: GameFormat,
  modes: readonly string[] = format.modes,
): Promise<void> {
  const lacking = modes.filter((mode) => format.lacksBoards?.(mode));
  if (format.loadBoards && lacking.length > 0) await fetched(format.loadBoards(lacking));
}
