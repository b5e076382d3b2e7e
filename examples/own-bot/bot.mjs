// A bot that tries a shot at each red peg on a copy of the run, and fires the best. Run it with `node bot.mjs`.
import { createRun } from 'shadow-bounce';

/** @type {import('shadow-bounce').Bot} */
function redHunter(run) {
  const trials = run.state.pegs
    .filter(({ colour }) => colour === 'red')
    .map(({ x, y }) => {
      const trial = run.clone();
      trial.send({ type: 'fire', aim: { x, y } });
      const reds = trial
        .playTurn()
        .filter((event) => event.type === 'peg-destroyed' && event.colour === 'red');
      return { aim: { x, y }, reds: reds.length };
    });
  const best = trials.reduce((a, b) => (b.reds > a.reds ? b : a));
  return [{ type: 'fire', aim: best.aim }];
}

for (const [name, bot] of Object.entries({ redHunter, random: /** @type {const} */ ('random') })) {
  const run = createRun({ seed: 7 });
  run.play(bot);
  const { status, score } = run.result();
  console.log(`${name}: ${status}, score ${score}`);
}
