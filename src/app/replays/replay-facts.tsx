import type { JSX } from 'preact';
import { isContest, isTimed } from '../../formats/game-format';
import { describeBoards, type Replay } from '../../formats/replay';
import { TICKS_PER_SECOND } from '../../rules/field';
import { Figure } from '../ui/figure';
import type { ShellProps } from '../ui/screen';
import { timeReadout } from '../words';

/** The props of a screen about one replay. */
export interface ReplayProps extends ShellProps {
  readonly replay: Replay;
}

const ENDINGS = { won: 'A won run', lost: 'A lost run', playing: 'An unfinished run' } as const;

/** Ticks as minutes and seconds. */
export function formatTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** What a replay is of, and what it scored. */
export function ReplayFacts({ shell, replay }: ReplayProps): JSX.Element {
  const { status, score, tick, ranked } = replay.result;
  const boards = describeBoards(shell.game.format, replay);
  const isForTwo = isContest(shell.game.format, replay.mode);
  return (
    <>
      <p>
        {isForTwo ? `A ${replay.mode}` : ENDINGS[status]} of {formatTime(tick)} on {boards}, with seed{' '}
        {replay.seed}.
      </p>
      <div class="figures">
        <Figure readout={{ label: isForTwo ? 'Both scores' : 'Score', value: score }} />
        {isTimed(shell.game.format, replay.mode) && <Figure readout={timeReadout(tick)} />}
        {!ranked && <span class="badge">Unranked</span>}
      </div>
    </>
  );
}
