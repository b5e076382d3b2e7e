import type { JSX } from 'preact';
import { areSameBoards, describeBoards } from '../../../formats/board-identity';
import { type GameFormat, isContest, isTimed } from '../../../formats/game-format';
import type { Replay } from '../../../formats/replay';
import { t } from '../../../i18n/translate';
import type { BaseState } from '../../../rules/contract';
import { TICKS_PER_SECOND } from '../../../rules/field';
import { changesTuning } from '../../../rules/tunables';
import type { Uses } from '../../session/parts';
import { modeName, timeReadout } from '../../text/words';
import { Figure } from '../../ui/figure';

/** The props of a screen about one replay. */
export interface ReplayProps extends Uses<'screens' | 'runs' | 'notices' | 'tasks'> {
  readonly replay: Replay;
  /** The state at its end. What it shows cannot be disguised by commands that the rules ignored. */
  readonly state: BaseState;
}

/** Ticks as minutes and seconds. */
export function formatTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** What a replay is of, and what it scored. */
export function ReplayFacts({ screens: { game }, replay, state }: ReplayProps): JSX.Element {
  const { status, score, tick, ranked } = replay.result;
  const isOnSet = game.set && areSameBoards(game.set.boards, replay.boards);
  const boards = isOnSet ? game.title : describeBoards(game.format, replay);
  const isAsPublished = game.format.ranksTuned?.(replay, replay.commands);
  const isForTwo = isContest(game.format, replay.mode);
  const conditions = [
    ...(game.format.modes.length > 1 ? [t('Mode: {mode}', { mode: modeName(replay.mode) })] : []),
    ...(game.conditionsOf?.(replay, state) ?? []),
    ...(!isAsPublished && isTuned(game.format, replay) ? [t('Tuned physics')] : []),
    ...(ranked || isAsPublished ? [] : [t('Unranked')]),
  ];
  return (
    <>
      <p>
        {t(
          '{ending, select, duel {A duel} won {A won run} lost {A lost run} other {An unfinished run}} of {time} on {boards}, with seed {seed}.',
          { ending: isForTwo ? 'duel' : status, time: formatTime(tick), boards, seed: replay.seed },
        )}
      </p>
      <div class="figures">
        <Figure readout={{ label: isForTwo ? t('Both scores') : t('Score'), value: score }} />
        {isTimed(game.format, replay.mode) && <Figure readout={timeReadout(tick)} />}
      </div>
      {conditions.length > 0 && (
        <div class="actions">
          {conditions.map((condition) => (
            <span key={condition} class="badge">
              {condition}
            </span>
          ))}
        </div>
      )}
    </>
  );
}

function isTuned(format: GameFormat, { mode, ruleset, tuning, commands }: Replay): boolean {
  return (
    changesTuning(format.tuning(mode, ruleset), tuning) ||
    commands.some(({ command }) => command.type === 'tune')
  );
}
