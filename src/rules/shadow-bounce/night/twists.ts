import { msg, type Translatable } from '../../../i18n/translatable';
import { randomStream, sample } from '../../random';
import type { Board } from '../board';
import { isHanging } from '../hanging-pegs';
import { shade } from '../kinds/shade';
import { isMoving } from '../motion';
import type { StatChanges, State } from '../state';
import { turnIntoPieces } from './pieces';

/** Something that makes one board harder. */
export interface Twist extends StatChanges {
  readonly id: string;
  readonly name: Translatable;
  readonly sentence: Translatable;
  readonly armouredReds?: number;
  changeBoard?(board: Board): Board;
  /** Called when the board's pegs are up, before the reds are picked. */
  startBoard?(state: State): void;
}

/** Every so many boards, one has a twist. */
const TWIST_INTERVAL = 4;
const DRIFT = { x: 12, y: 0, seconds: 2 };

/** Every twist. Seeds choose among them, so the list is part of the ruleset. */
export const TWISTS: readonly Twist[] = [
  {
    id: 'darkness',
    name: msg('twist|Darkness'),
    sentence: msg('Pegs show only near a light.'),
    changeBoard: (board) => ({ ...board, isDark: true }),
  },
  {
    id: 'drift',
    name: msg('twist|Drift'),
    sentence: msg('The pegs sway from side to side.'),
    changeBoard: (board) => ({
      ...board,
      pegs: board.pegs.map((peg) => (isMoving(peg) || isHanging(peg) ? peg : { ...peg, slide: DRIFT })),
    }),
  },
  {
    id: 'frost',
    name: msg('twist|Frost'),
    sentence: msg('8 more red pegs are iced over, and take two hits.'),
    armouredReds: 8,
  },
  {
    id: 'gale',
    name: msg('twist|Gale'),
    sentence: msg('A wind blows every ball to the right.'),
    bonuses: { wind: 0.04 },
  },
  {
    id: 'heavy-air',
    name: msg('twist|Heavy air'),
    sentence: msg('Gravity is 60% stronger.'),
    factors: { gravity: 1.6 },
  },
  {
    id: 'mist',
    name: msg('twist|Mist'),
    sentence: msg('Flashes and sparks reach 35% less far.'),
    factors: { flashRadius: 0.65, chainRadius: 0.65 },
  },
  {
    id: 'moss',
    name: msg('twist|Moss'),
    sentence: msg('Bounces keep 20% less speed.'),
    factors: { restitution: 0.8 },
  },
  {
    id: 'veil',
    name: msg('twist|Veil'),
    sentence: msg('10 blue pegs are shade, which stops balls until light lifts it.'),
    startBoard: (state) => turnIntoPieces(state, 'veil', shade, 10),
  },
];

/** The twist of a run's board, counted from 0, if it has one. None comes twice until all have come. */
export function twistOn(seed: number, board: number): Twist | undefined {
  if ((board + 1) % TWIST_INTERVAL !== 0) return undefined;
  const order = sample(randomStream(seed, 'twists'), TWISTS, TWISTS.length);
  return order[Math.floor(board / TWIST_INTERVAL) % order.length];
}
