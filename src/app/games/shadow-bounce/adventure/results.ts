import { formatNumber } from '../../../../i18n/intl';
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
import { count } from '../../../text/words';
import { dateOf } from '../daily';
import { isDailyBoard } from './daily-board';
import { playerReadouts } from './words';

/** The screen at the end of a board, in place of Classic's. */
export function adventureIntermission(state: State, classic: Intermission): Intermission {
  const players = playerReadouts(state);
  const { name } = currentBoard(state);
  if (players && classic.kind !== 'summary') return duelIntermission(state, players);
  const title = isDailyBoard(state) ? `${name}, the daily board of ${dateOf(state.seed)}` : name;
  const figures = [
    { label: 'Shots fired', value: state.turn },
    ...(classic.kind === 'won'
      ? [{ label: 'Shot bonus', value: unusedShotBonus(state), countsUp: true }]
      : []),
    { label: 'Score', value: state.score, countsUp: true },
  ];
  const shortfall = `${count(redsLeft(state), 'red peg')} still standing on ${title}.`;
  if (classic.kind === 'lost') return { ...classic, message: shortfall, figures };
  return { ...classic, heading: 'Board cleared', message: `${title}.`, figures };
}

/** What sets a run of Adventure, or a duel, apart from others on its board. */
export function adventureConditions(setup: Setup, state: State): string[] {
  if (!modeById(state.mode).hasPowers) return [];
  const players = playerReadouts(state) ?? [];
  const isOwnPower = state.power === (currentBoard(state).power ?? DEFAULT_POWER);
  const unpaid = state.score - players.reduce((sum, { value }) => sum + value, 0);
  return [
    `${isOwnPower ? 'Power' : 'Chosen power'}: ${t(powerById(state.power).name)}`,
    ...(setup.mode === 'adventure' && isOwnPower && isDailyBoard(setup)
      ? [`Daily: ${dateOf(setup.seed)}`]
      : []),
    ...players.map(({ value }, seat) => `Player ${seat + 1}: ${formatNumber(value)}`),
    ...(players.length > 0 && unpaid > 0 ? [`Shot bonus: ${formatNumber(unpaid)}`] : []),
  ];
}

function duelIntermission(state: State, [first, second]: readonly [Readout, Readout]): Intermission {
  const { label } = first.value > second.value ? first : second;
  const verb = state.duel?.isAgainstBot && first.value > second.value ? 'win' : 'wins';
  const bonus = state.phase === 'won' && VARIANTS[state.ruleset].paysDuelBonus ? unusedShotBonus(state) : 0;
  const payment = bonus > 0 ? ` Clearing it earned ${formatNumber(bonus)} for the shots left.` : '';
  return {
    kind: 'won',
    heading: first.value === second.value ? 'A draw' : `${label} ${verb}`,
    message: `The duel on ${currentBoard(state).name} is over.${payment}`,
    figures: [first, second].map((player) => ({ label: player.label, value: player.value, countsUp: true })),
  };
}
