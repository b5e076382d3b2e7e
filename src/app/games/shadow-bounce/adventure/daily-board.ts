import { adventureBoards, placeOnMap } from '../../../../formats/shadow-bounce/adventure-boards';
import type { Setup } from '../../../../rules/contract';
import { hashText } from '../../../../rules/hash';
import { isDailySeed } from '../daily';

/** Whether a run is a daily of the first release, which was one of Adventure's boards. Its saves and links still open. */
export function isDailyBoard({ seed, boards }: Pick<Setup, 'seed' | 'boards'>): boolean {
  return isDailySeed(seed) && placeOnMap(boards) === hashText(`daily ${seed}`) % adventureBoards().length;
}
