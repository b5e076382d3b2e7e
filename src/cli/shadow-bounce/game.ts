import { readBoard } from '../../formats/shadow-bounce/board-file';
import type { Board } from '../../rules/shadow-bounce/board';
import type { Event } from '../../rules/shadow-bounce/messages';
import { redsAmong } from '../../rules/shadow-bounce/pegs';
import { standardSetup } from '../../sim/game';
import { Recording } from '../../sim/recording';
import type { Line } from '../../sim/run';
import { playOut } from '../../sim/script';
import { aimedPlayer } from '../../sim/shadow-bounce/aimed-player';
import { pegGame } from '../../sim/shadow-bounce/game';
import type { CommandLineGame } from '../game';
import { describeEvent } from './transcript';

/** Shadow Bounce on the command line. */
export const shadowBounce: CommandLineGame = {
  modes: ['classic'],
  check({ path, bytes }) {
    const { board, warnings } = readBoard(path, bytes);
    return { contents: { pegs: board.pegs }, summary: summarise(board), warnings };
  },
  simulate({ files, seed, aims, ...limits }) {
    const boards = files.map(({ path, bytes }) => readBoard(path, bytes).board);
    // With no aims, nobody plays and the ticks simply pass.
    const player = aims.length > 0 ? aimedPlayer(aims) : () => [];
    return playOut(new Recording(pegGame, standardSetup(pegGame, seed, boards)), player, limits);
  },
  describe: (line) => describeEvent(line as Line & Event),
};

function summarise({ pegs }: Board): string {
  const blue = pegs.filter(({ colour }) => colour === 'blue').length;
  const total = pegs.length === 1 ? '1 peg' : `${pegs.length} pegs`;
  return `${total}: ${blue} blue (${redsAmong(blue)} will turn red), ${pegs.length - blue} grey`;
}
