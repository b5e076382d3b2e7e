import { t } from '../../../../i18n/translate';
import type { Setup } from '../../../../rules/contract';
import { currentBoard } from '../../../../rules/run-state';
import { modeById } from '../../../../rules/shadow-bounce/modes/table';
import { redsLeft } from '../../../../rules/shadow-bounce/pegs';
import { DEFAULT_POWER, powerById } from '../../../../rules/shadow-bounce/powers';
import { VARIANTS } from '../../../../rules/shadow-bounce/rulesets';
import { unusedShotBonus } from '../../../../rules/shadow-bounce/score';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { Intermission, Readout } from '../../../contracts/hud';
import { asSentences, joinSentences } from '../../../text/words';
import { currentTitle } from '../current-title';
import { dateOf } from '../daily';
import { isDailyBoard } from './daily-board';
import { playerReadouts } from './words';

/** The screen at the end of a board, in place of Classic's. */
export function adventureIntermission(state: State, classic: Intermission): Intermission {
  const players = playerReadouts(state);
  const name = currentTitle(state);
  if (players && classic.kind !== 'summary') return duelIntermission(state, players);
  const title = isDailyBoard(state)
    ? t('{board}, the daily board of {date}', { board: name, date: dateOf(state.seed) })
    : name;
  const figures = [
    { label: t('Shots fired'), value: state.turn },
    ...(classic.kind === 'won'
      ? [{ label: t('Shot bonus'), value: unusedShotBonus(state), countsUp: true }]
      : []),
    { label: t('Score'), value: state.score, countsUp: true },
  ];
  const shortfall = t('{reds, plural, one {# red peg} other {# red pegs}} still standing on {board}.', {
    reds: redsLeft(state),
    board: title,
  });
  if (classic.kind === 'lost') return { ...classic, message: shortfall, figures };
  return { ...classic, heading: t('Board cleared'), message: asSentences(title), figures };
}

/** What sets a run of Adventure, or a duel, apart from others on its board. */
export function adventureConditions(setup: Setup, state: State): string[] {
  if (!modeById(state.mode).hasPowers) return [];
  const players = playerReadouts(state) ?? [];
  const isOwnPower = state.power === (currentBoard(state).power ?? DEFAULT_POWER);
  const unpaid = state.score - players.reduce((sum, { value }) => sum + value, 0);
  const power = powerById(state.power).name;
  return [
    isOwnPower ? t('Power: {power}', { power }) : t('Chosen power: {power}', { power }),
    ...(setup.mode === 'adventure' && isOwnPower && isDailyBoard(setup)
      ? [t('Daily: {date}', { date: dateOf(setup.seed) })]
      : []),
    ...players.map(({ value }, seat) =>
      t('Player {number}: {score, number}', { number: seat + 1, score: value }),
    ),
    ...(players.length > 0 && unpaid > 0 ? [t('Shot bonus: {points, number}', { points: unpaid })] : []),
  ];
}

function duelIntermission(state: State, [first, second]: readonly [Readout, Readout]): Intermission {
  const bonus = state.phase === 'won' && VARIANTS[state.ruleset].paysDuelBonus ? unusedShotBonus(state) : 0;
  const over = t('The duel on {board} is over.', { board: currentTitle(state) });
  const payment =
    bonus > 0 ? t('Clearing it earned {points, number} for the shots left.', { points: bonus }) : '';
  return {
    kind: 'won',
    heading:
      first.value === second.value ? t('A draw') : winnerWords(state, first.value > second.value ? 0 : 1),
    message: joinSentences(over, payment),
    figures: [first, second].map((player) => ({ label: player.label, value: player.value, countsUp: true })),
  };
}

function winnerWords({ duel }: State, seat: number): string {
  if (!duel?.isAgainstBot) return t('Player {number} wins', { number: seat + 1 });
  return seat === 0 ? t('You win') : t('The bot wins');
}
