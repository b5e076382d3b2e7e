import type { JSX } from 'preact';
import { areSameBoards } from '../../../../formats/board-identity';
import { trickBoards } from '../../../../formats/shadow-bounce/adventure-boards';
import type { Board } from '../../../../rules/shadow-bounce/board';
import { trick } from '../../../../rules/shadow-bounce/modes/trick';
import type { ProgressionHost } from '../../../contracts/page-game';
import { Thumbnail } from '../adventure/thumbnail';
import { isSolved, isTrickOpen, worldOfTrick } from './progression';
import './tricks.css';

interface Props {
  readonly host: ProgressionHost;
}

/** A world's trick shots, on the map. */
export function TrickRow({ host, world }: Props & { readonly world: number }): JSX.Element {
  return (
    <div class="tricks">
      <h3>Trick shots</h3>
      {trickBoards()
        .filter((board) => worldOfTrick(board) === world)
        .map((board) => (
          <TrickButton key={board.name} host={host} board={board} />
        ))}
    </div>
  );
}

function TrickButton({ host, board }: Props & { readonly board: Board }): JSX.Element {
  const trophies = host.trophies();
  const isLocked = !isTrickOpen(board, trophies);
  const hasTick = isSolved(board, trophies);
  const isUnderWay = !isLocked && areSameBoards(host.savedRun(trick.id)?.boards ?? [], [board]);
  const standing = isLocked ? 'Locked' : hasTick ? 'Solved' : 'Unsolved';
  return (
    <button
      type="button"
      disabled={isLocked}
      aria-label={`${board.name}, trick shot, ${standing.toLowerCase()}${isUnderWay ? ', under way' : ''}`}
      onClick={() =>
        isUnderWay ? host.continueSaved(trick.id) : host.play({ mode: trick.id, boards: [board] }, [])
      }
    >
      <Thumbnail board={board} />
      {board.name}
      <small class={hasTick ? 'solved' : undefined}>
        {hasTick && '✓ '}
        {isUnderWay ? 'Continue' : standing}
      </small>
    </button>
  );
}
