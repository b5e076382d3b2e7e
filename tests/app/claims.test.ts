import { expect, test, vi } from 'vitest';
import { NO_HOST } from '../../src/app/contracts/match';
import { isDailyBoard } from '../../src/app/games/shadow-bounce/adventure/daily-board';
import { isUnderWay } from '../../src/app/games/shadow-bounce/adventure/map-choice';
import { adventureConditions } from '../../src/app/games/shadow-bounce/adventure/results';
import { dailySeed } from '../../src/app/games/shadow-bounce/daily';
import { EventSounds } from '../../src/app/games/shadow-bounce/event-sounds';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { runOf } from '../support/replays';

const SEED = dailySeed(Date.parse('2027-03-01T12:00:00Z'));
const DAILY = pegGame.format
  .builtInBoards('adventure')
  .find((each) => isDailyBoard({ seed: SEED, boards: [each] }));
const CHOSEN = DAILY.power === 'flare' ? 'multiball' : 'flare';

function begun(mode, seed, ...commands) {
  const run = runOf(pegGame, { mode, seed, boards: [DAILY] });
  for (const command of [...commands, { type: 'fire', aim: { x: 20, y: 32 } }]) run.send(command);
  return run;
}

test("a challenge is called the daily only in its own mode, and with its board's power", () => {
  const conditions = (run) => adventureConditions(run.setup, run.state).join();
  expect(conditions(begun('adventure', SEED))).toMatch(/^Power: .*,Daily: /);
  expect(conditions(begun('adventure', SEED, { type: 'choose-power', power: CHOSEN }))).toMatch(
    /^Chosen power: \w+$/,
  );
  for (const mode of ['classic', 'duel']) expect(conditions(begun(mode, SEED))).not.toContain('Daily');
});

test('the map continues a run only if it has the players, power and seed that are chosen', () => {
  const saved = begun('duel', 1, { type: 'seat-bot' }, { type: 'choose-power', power: CHOSEN }).replay();
  const continues = (choice, seed = saved.seed) =>
    isUnderWay({ ...saved, seed }, { company: 'bot', power: CHOSEN, ...choice }, DAILY);
  expect([
    continues(),
    continues({ company: 'friend' }),
    continues({ power: null }),
    continues({}, SEED),
  ]).toEqual([true, false, false, false]);
});

test.each([
  [[200, 100], [], 'victory'],
  [[100, 200], [], 'victory'],
  [[200, 100], [{ type: 'seat-bot' }], 'victory'],
  [[100, 200], [{ type: 'seat-bot' }], 'defeat'],
])('a duel that runs out of shots at %j, after %j, ends on the tune of %s', (banked, commands, name) => {
  const { state } = begun('duel', 1, ...commands);
  state.duel.banked = banked;
  const play = vi.fn();
  new EventSounds(state, { ...NO_HOST, play }).react([{ type: 'run-lost' }]);
  expect(play.mock.calls).toEqual([[{ name }]]);
});
