import firstBloom from '../../../../boards/adventure/01-first-bloom.csv?raw';
import { readExactBoard } from '../../../formats/shadow-bounce/exact-form';
import { TICKS_PER_SECOND } from '../../../rules/field';
import { currentBoard } from '../../../rules/run-state';
import type { Board } from '../../../rules/shadow-bounce/board';
import { aimAt } from '../../../sim/shadow-bounce/aim';
import { Forecaster, type Guide, type PegRun } from '../../../sim/shadow-bounce/forecast';
import type { Host } from '../../contracts/match';
import { lanternsOf } from './lantern-lights';
import { PegMatch } from './match';

/** It tries one aim in each tick, so that no frame is long, and then turns to the best. */
const SEARCH = { aims: 40, degrees: 150 };
const TURNING_TICKS = 1.25 * TICKS_PER_SECOND;
const SHOTS_PER_BOARD = 3;
/** What a dark lantern is worth to it, in pegs. */
const DARK_LANTERN_WORTH = 6;
const NO_CHOICE = { aim: aimAt(0), worth: -1 };

/** The board behind the title. It is Adventure's first, and the only one of them that comes with the page. */
export function titleBoard(): Board {
  return readExactBoard('title', firstBloom);
}

/** The scene behind the title: a run that aims for lanterns, and sets its board up again before it can end. */
export class Demonstration extends PegMatch {
  private readonly searcher = new Forecaster();
  private waited = 0;
  private best = NO_CHOICE;

  /** It opens with every lantern lit, which is all that is seen with reduced motion. */
  constructor(run: PegRun, host: Host) {
    run.state.litLanterns = lanternsOf(currentBoard(run.state).pegs);
    super(run, host);
  }

  override tick(): void {
    if (this.state.phase !== 'flying') this.prepareShot();
    super.tick();
  }

  /** The title's scene keeps a calm, even pace. */
  override get pace(): number {
    return Math.min(1, super.pace);
  }

  protected override guide(): Guide | null {
    return this.waited > SEARCH.aims ? super.guide() : null;
  }

  private prepareShot(): void {
    const { state } = this;
    if (state.phase !== 'aiming' || state.turn > SHOTS_PER_BOARD)
      this.send({ type: 'jump-to-board', board: 0 });
    if (this.waited < SEARCH.aims) this.tryAim(this.waited);
    else this.anticipate({ type: 'fire', aim: this.best.aim });
    this.waited = (this.waited + 1) % (SEARCH.aims + TURNING_TICKS);
    if (this.waited > 0) return;
    this.send({ type: 'fire', aim: this.best.aim });
    this.best = NO_CHOICE;
  }

  private tryAim(step: number): void {
    const aim = aimAt(((step + Math.random()) / SEARCH.aims - 0.5) * SEARCH.degrees);
    const { light, endsOnPeg } = this.searcher.guide(this.run, aim);
    const lanterns = light?.flashes.flatMap(({ lantern, reached }) => [lantern, ...reached]) ?? [];
    const dark = lanterns.filter((id) => !this.state.litLanterns.includes(id));
    const pegs = Number(endsOnPeg) + (light?.taken.length ?? 0);
    const worth = pegs + DARK_LANTERN_WORTH * dark.length + Math.random();
    if (worth > this.best.worth) this.best = { aim, worth };
  }
}
