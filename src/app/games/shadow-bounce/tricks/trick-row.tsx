import type { JSX } from 'preact';
import { areSameBoards } from '../../../../formats/board-identity';
import { trickBoards } from '../../../../formats/shadow-bounce/adventure-boards';
import { pegFormat } from '../../../../formats/shadow-bounce/format';
import { formatList } from '../../../../i18n/intl';
import { t } from '../../../../i18n/translate';
import type { Board } from '../../../../rules/shadow-bounce/board';
import { trick } from '../../../../rules/shadow-bounce/modes/trick';
import type { ProgressionHost } from '../../../contracts/page-game';
import { boardTitle } from '../../../text/words';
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
      <h3>{t('Trick shots')}</h3>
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
  const title = boardTitle(pegFormat, board);
  const standing = isLocked ? t('Locked') : hasTick ? t('Solved') : t('Unsolved');
  const spoken = isLocked ? t('locked') : hasTick ? t('solved') : t('unsolved');
  return (
    <button
      type="button"
      disabled={isLocked}
      aria-label={formatList(
        [title, t('trick shot'), spoken, ...(isUnderWay ? [t('under way')] : [])],
        'unit',
      )}
      onClick={() =>
        isUnderWay ? host.continueSaved(trick.id) : host.play({ mode: trick.id, boards: [board] }, [])
      }
    >
      <Thumbnail board={board} />
      {title}
      <small class={hasTick ? 'solved' : undefined}>
        {hasTick && '✓ '}
        {isUnderWay ? t('Continue') : standing}
      </small>
    </button>
  );
}
