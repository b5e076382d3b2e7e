import { currentBoard } from '../../../../rules/run-state';
import type { Board } from '../../../../rules/shadow-bounce/board';
import { goalProgress } from '../../../../rules/shadow-bounce/goals';
import { unusedShotBonus } from '../../../../rules/shadow-bounce/score';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { Vector } from '../../../../rules/vector';
import type { HudAction, HudState, Intermission } from '../../../contracts/hud';
import type { Host } from '../../../contracts/match';
import { count } from '../../../text/words';
import { credit, SCORE_READOUT, SHOTS_READOUT } from '../words';
import { goalReadout, progressWords, statedAim } from './words';

/** What lasts from one attempt at a board to the next, for as long as the page is open. */
const hinted = new WeakSet<Board>();
const firstAims = new WeakMap<Board, Vector>();

/** What the HUD and the screens say of a trick shot, and its hint. */
export class Puzzle {
  constructor(
    private readonly state: State,
    private readonly host: Host,
  ) {}

  /** Where the last attempt's first shot was aimed, so that the next can differ by a little. */
  get lastAim(): Vector | undefined {
    return firstAims.get(this.board);
  }

  /** For a screen reader: the aim before the first shot, and after that the progress towards it. */
  get standing(): string {
    const { state, board } = this;
    if (state.turn === 1) return `${board.name}. ${statedAim(board)}`;
    return `${progressWords(state)}, with ${count(state.shots, 'shot')} left`;
  }

  /** Call just before the player's shot. */
  noteShot(aim: Vector): void {
    if (this.state.turn === 1) firstAims.set(this.board, aim);
  }

  /** Shows the hint, or hides it. */
  toggleHint(): void {
    if (hinted.delete(this.board)) return;
    hinted.add(this.board);
    this.host.announce(this.hint);
  }

  /** An ordinary HUD, made a trick shot's. */
  hud(ordinary: HudState): HudState {
    const { state, board } = this;
    const only = (id: string) => ordinary.readouts.filter((readout) => readout.id === id);
    const fired = state.phase === 'aiming' ? state.turn - 1 : state.turn;
    return {
      readouts: [
        ...only(SHOTS_READOUT).map(({ note: _power, ...shots }) => shots),
        { label: 'Fired', value: fired, note: board.name },
        goalReadout(state),
        ...only(SCORE_READOUT),
      ],
      actions: board.hint ? [this.hintAction] : [],
      caption: state.phase === 'aiming' ? `${credit(state)} ${statedAim(board)}. ${this.hint}`.trim() : '',
      intermission: ordinary.intermission && this.intermission(ordinary.intermission),
    };
  }

  private get board(): Board {
    return currentBoard(this.state);
  }

  private get hint(): string {
    return hinted.has(this.board) ? `Hint: ${this.board.hint}` : '';
  }

  private get hintAction(): HudAction {
    const label = this.hint ? 'Hide hint' : 'Hint';
    return { id: 'hint', label, title: label, icon: 'hint', isEnabled: true, screens: ['lost'] };
  }

  private intermission({ kind, onward }: Intermission): Intermission {
    const { state, board } = this;
    if (kind === 'lost') {
      const { done, total } = goalProgress(state);
      const missed = done === total ? ', but the ball missed the bucket' : '';
      const message = `${progressWords(state)}${missed}. ${this.hint}`.trim();
      return { kind, heading: 'Not quite', message, figures: [], retry: 'Try again' };
    }
    const bonus = kind === 'won' ? unusedShotBonus(state) : 0;
    return {
      kind,
      onward,
      heading: 'Solved',
      message: `${board.name} took ${count(state.turn, 'shot')}.`,
      figures: [
        ...(bonus > 0 ? [{ label: 'Shot bonus', value: bonus, countsUp: true }] : []),
        { label: 'Score', value: state.score, countsUp: true },
      ],
    };
  }
}
