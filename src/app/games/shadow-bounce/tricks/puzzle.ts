import { pegFormat } from '../../../../formats/shadow-bounce/format';
import { t } from '../../../../i18n/translate';
import { currentBoard } from '../../../../rules/run-state';
import type { Board } from '../../../../rules/shadow-bounce/board';
import { goalProgress } from '../../../../rules/shadow-bounce/goals';
import { unusedShotBonus } from '../../../../rules/shadow-bounce/score';
import type { State } from '../../../../rules/shadow-bounce/state';
import { shotsFired } from '../../../../rules/shadow-bounce/turns';
import type { Vector } from '../../../../rules/vector';
import type { HudAction, HudState, Intermission } from '../../../contracts/hud';
import type { Host } from '../../../contracts/match';
import { asSentences, boardText, joinSentences } from '../../../text/words';
import { currentTitle } from '../current-title';
import type { ModeHud } from '../mode-page';
import { credit, SCORE_READOUT, SHOTS_READOUT, shotsTaken } from '../words';
import { goalReadout, progressWords, statedAim } from './words';

/** What lasts from one attempt at a board to the next, for as long as the page is open. */
const hinted = new WeakSet<Board>();
const firstAims = new WeakMap<Board, Vector>();

/** What the HUD and the screens say of a trick shot, and its hint. */
export class Puzzle implements ModeHud {
  constructor(
    private readonly state: State,
    private readonly host: Host,
  ) {}

  /** Where the last attempt's first shot was aimed, so that the next can differ by a little. */
  get firstAim(): Vector | undefined {
    return firstAims.get(this.board);
  }

  /** For a screen reader: the aim before the first shot, and after that the progress towards it. */
  get standing(): string {
    const { state, board } = this;
    if (state.turn === 1) return asSentences(currentTitle(state), statedAim(board));
    return t('{progress}, with {shots, plural, one {# shot} other {# shots}} left.', {
      progress: progressWords(state),
      shots: state.shots,
    });
  }

  /** Call just before the player's shot. */
  noteShot(aim: Vector): void {
    if (this.state.turn === 1) firstAims.set(this.board, aim);
  }

  /** Shows the hint, or hides it. */
  useAction(): void {
    if (hinted.delete(this.board)) return;
    hinted.add(this.board);
    this.host.announce(this.hint);
  }

  /** An ordinary HUD, made a trick shot's. */
  hud(ordinary: HudState): HudState {
    const { state, board } = this;
    const only = (id: string) => ordinary.readouts.filter((readout) => readout.id === id);
    return {
      readouts: [
        ...only(SHOTS_READOUT).map(({ note: _power, ...shots }) => shots),
        { label: t('shots|Fired'), value: shotsFired(state), note: currentTitle(state) },
        goalReadout(state),
        ...only(SCORE_READOUT),
      ],
      actions: board.hint ? [this.hintAction] : [],
      caption:
        state.phase === 'aiming'
          ? joinSentences(credit(state), asSentences(statedAim(board)), this.hint)
          : '',
      intermission: ordinary.intermission && this.intermission(ordinary.intermission),
    };
  }

  private get board(): Board {
    return currentBoard(this.state);
  }

  private get hint(): string {
    const { board } = this;
    return hinted.has(board)
      ? t('Hint: {hint}', { hint: boardText(pegFormat, board, board.hint ?? '') })
      : '';
  }

  private get hintAction(): HudAction {
    const label = this.hint ? t('Hide hint') : t('Hint');
    return { id: 'hint', label, title: label, icon: 'hint', isEnabled: true, screens: ['lost'] };
  }

  private intermission({ kind, onward }: Intermission): Intermission {
    const { state } = this;
    if (kind === 'lost') {
      const { done, total } = goalProgress(state);
      const progress = progressWords(state);
      const shortfall =
        done === total
          ? t('{progress}, but the ball missed the bucket.', { progress })
          : asSentences(progress);
      const message = joinSentences(shortfall, this.hint);
      return { kind, heading: t('Not quite'), message, figures: [], retry: t('Try again') };
    }
    const bonus = kind === 'won' ? unusedShotBonus(state) : 0;
    return {
      kind,
      onward,
      heading: t('Solved'),
      message: shotsTaken(state),
      figures: [
        ...(bonus > 0 ? [{ label: t('Shot bonus'), value: bonus, countsUp: true }] : []),
        { label: t('Score'), value: state.score, countsUp: true },
      ],
    };
  }
}
