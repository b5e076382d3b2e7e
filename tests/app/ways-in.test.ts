import { expect, test } from 'vitest';
import { invaders } from '../../src/app/games/invaders/page-game';
import { starTrophy } from '../../src/app/games/shadow-bounce/adventure/stars';
import { shadowBounce } from '../../src/app/games/shadow-bounce/page-game';
import { labelOf, type Player, waysIn } from '../../src/app/session/ways-in';
import { adventureBoards } from '../../src/formats/shadow-bounce/adventure-boards';

const labels = (player: Partial<Player>, game: Parameters<typeof waysIn>[0] = shadowBounce): string[] =>
  waysIn(game, { savedModes: [], trophies: {}, ...player }).map(labelOf);

const cleared = (count: number): Player['trophies'] =>
  Object.fromEntries(
    adventureBoards()
      .slice(0, count)
      .flatMap((board) => [starTrophy(board, 'cleared'), starTrophy(board, 'par')])
      .map((name) => [name, 1]),
  );

test.each<[Partial<Player>, string]>([
  [{}, 'Play Adventure, board 1'],
  [{ trophies: cleared(6) }, 'Play Adventure, board 7'],
  [{ trophies: cleared(30) }, 'Play Adventure, board 30'],
  [{ lastMode: 'classic' }, 'Play Adventure, board 1'],
  [{ lastMode: 'duel', savedModes: ['classic', 'adventure', 'duel'] }, 'Continue Duel'],
  [{ lastMode: 'duel', savedModes: ['classic', 'adventure'] }, 'Continue Adventure'],
  [{ lastMode: 'adventure', savedModes: ['classic'], trophies: cleared(1) }, 'Play Adventure, board 2'],
  [{ savedModes: ['classic'] }, 'Continue Classic'],
])('the main way in, case %#', (player, label) => {
  expect(labels(player)[0]).toBe(label);
});

test('every other mode and saved run is offered once', () => {
  expect(labels({ lastMode: 'endless', savedModes: ['sprint', 'endless'] }, invaders)).toEqual([
    'Continue Endless',
    'New Sprint',
    'New Endless',
    'Continue Sprint',
  ]);
  expect(labels({ lastMode: 'endless' }, invaders)).toEqual(['Play Endless', 'Play Sprint']);
});
