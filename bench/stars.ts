// Finds a run that wins all three stars for each board of Adventure, and keeps its link in tests/stored/stars.
// `npm run stars -- 3 17` does only those boards, from 1.

import { writeFileSync } from 'node:fs';
import { writeLink } from '../src/formats/link';
import { adventureBoards } from '../src/formats/shadow-bounce/adventure-boards';
import { Physics } from '../src/physics/physics';
import { statusOf } from '../src/rules/run-state';
import type { Board } from '../src/rules/shadow-bounce/board';
import { parOf, starsOf } from '../src/rules/shadow-bounce/modes/stars';
import { isDestructible, redsLeft, standingPegs } from '../src/rules/shadow-bounce/pegs';
import type { PegGameTypes } from '../src/rules/shadow-bounce/rules';
import type { State } from '../src/rules/shadow-bounce/state';
import { standardSetup } from '../src/sim/playable';
import { Recording } from '../src/sim/recording';
import type { Run } from '../src/sim/run';
import { aimAt } from '../src/sim/shadow-bounce/aim';
import { pegGame } from '../src/sim/shadow-bounce/playable';
import { fan } from '../src/sim/shadow-bounce/search';

const MOST_SEEDS = 40;
const AIMS = { count: 240, widestDegrees: 86 };

/** A shot is the better for leaving fewer pegs, but must not end the board while any is left. */
function worthOf(state: State): number {
  const left = standingPegs(state).filter(isDestructible).length;
  const isOver = statusOf(state) !== 'playing';
  return isOver && left > 0 ? Number.NEGATIVE_INFINITY : redsLeft(state) / 100 - left;
}

function playShot(run: Run<PegGameTypes>, degrees: number): Run<PegGameTypes> {
  run.send({ type: 'fire', aim: aimAt(degrees) });
  while (run.state.phase === 'flying') run.tick();
  return run;
}

/** Plays the best shot of a fan in each turn, for as long as par allows. The fan differs by seed, as a board of targets may not. */
function attempt(board: Board, seed: number): Recording<PegGameTypes> {
  const run = new Recording(pegGame, standardSetup(pegGame, seed, [board], 'adventure'));
  const physics = new Physics();
  while (run.status === 'playing' && run.state.turn <= parOf(run.state)) {
    const shots = fan(AIMS.count + seed - 1, AIMS.widestDegrees).map((degrees) => ({
      degrees,
      worth: worthOf(playShot(run.fork(physics), degrees).state),
    }));
    playShot(run, shots.reduce((best, shot) => (shot.worth > best.worth ? shot : best)).degrees);
  }
  return run;
}

function prove(board: Board): Recording<PegGameTypes> {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = attempt(board, seed);
    if (Object.values(starsOf(run.state)).every(Boolean)) return run;
  }
  throw new Error(`No run of ${board.name} on ${MOST_SEEDS} seeds wins every star.`);
}

const chosen = process.argv.slice(2).map(Number);
for (const [index, board] of adventureBoards().entries()) {
  if (chosen.length > 0 && !chosen.includes(index + 1)) continue;
  const run = prove(board);
  const file = `tests/stored/stars/${String(index + 1).padStart(2, '0')}.link.txt`;
  writeFileSync(file, `${writeLink(pegGame.format, run.replay(), 'https://example.org/')}\n`);
  console.log(`${board.name}: every peg in ${run.state.turn} shots, on seed ${run.setup.seed}.`);
}
