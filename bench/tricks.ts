// Solves each trick shot, prints how wide its solution is, and keeps a link to that run in tests/stored/tricks.
// `npm run tricks -- 3 11` does only those boards, from 1.

import { writeFileSync } from 'node:fs';
import { writeLink } from '../src/formats/link';
import { trickBoards } from '../src/formats/shadow-bounce/adventure-boards';
import { standardSetup } from '../src/sim/playable';
import { Recording } from '../src/sim/recording';
import { aimAt } from '../src/sim/shadow-bounce/aim';
import { judgeTrick } from '../src/sim/shadow-bounce/analysis/analyse';
import { trickVerdict } from '../src/sim/shadow-bounce/analysis/findings';
import { pegGame } from '../src/sim/shadow-bounce/playable';
import { finish } from '../src/sim/work';

const chosen = process.argv.slice(2).map(Number);
for (const [index, board] of trickBoards().entries()) {
  if (chosen.length > 0 && !chosen.includes(index + 1)) continue;
  const run = new Recording(pegGame, standardSetup(pegGame, 1, [board], 'trick'));
  const report = finish(judgeTrick(run.setup));
  if (!report?.solution) throw new Error(`No solution of ${board.name} was found.`);
  for (const { wait, degrees } of report.solution) {
    for (let tick = 0; tick < wait; tick++) run.tick();
    run.send({ type: 'fire', aim: aimAt(degrees) });
    while (run.state.phase === 'flying') run.tick();
  }
  const file = `tests/stored/tricks/${String(index + 1).padStart(2, '0')}.link.txt`;
  writeFileSync(file, `${writeLink(pegGame.format, run.replay(), 'https://example.org/')}\n`);
  console.log(`${board.name}: ${trickVerdict(report)}`);
}
