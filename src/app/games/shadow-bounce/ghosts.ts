import type { Replay } from '../../../formats/replay';
import type { Painter } from '../../../render/painter';
import type { Rules } from '../../../rules/contract';
import { TICKS_PER_SECOND } from '../../../rules/field';
import { modified } from '../../../rules/shadow-bounce/modifiers';
import type { PegGameTypes } from '../../../rules/shadow-bounce/rules';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Vector } from '../../../rules/vector';
import { Playhead } from '../../../sim/playhead';
import { Run } from '../../../sim/run';
import { Forecaster, type PegRun } from '../../../sim/shadow-bounce/forecast';
import { paintGhostBall } from '../../effects/lamp';
import { Trails } from '../../effects/trails';
import { paintRoute } from './paint-route';

/** The rival's run is played on in the background, this many steps a frame, so that no frame stalls. */
const STEPS_PER_FRAME = 400;
const ROUTE_TICKS = TICKS_PER_SECOND;

/** A rival's shot from the same turn of the same board: a route while the player aims, then balls in flight. */
export class Ghosts {
  private readonly forecaster = new Forecaster();
  private rival: PegRun;
  private playhead: Playhead<PegGameTypes>;
  /** The turn that `shot` is for. */
  private turn = { board: 0, turn: 0 };
  private isSeeking = false;
  private shot: { readonly run: PegRun; readonly route: readonly Vector[] } | null = null;
  private trails = new Trails();

  constructor(
    private readonly rules: Rules<PegGameTypes>,
    private readonly replay: Replay<PegGameTypes>,
    private readonly state: State,
  ) {
    [this.rival, this.playhead] = this.fromStart();
  }

  /** Call once a frame. It looks for the rival's shot in the player's turn. */
  seek(): void {
    if (compareTurns(this.state, this.turn) !== 0) this.beginTurn();
    for (let step = 0; step < STEPS_PER_FRAME && this.isSeeking; step++) {
      const { rival, playhead } = this;
      const order = compareTurns(rival.state, this.turn);
      const next = playhead.upcoming;
      if (order === 0 && next?.command.type === 'fire' && next.tick === rival.state.tick) {
        const route = this.forecaster.paths(rival, next.command.aim, ROUTE_TICKS)[0] ?? [];
        this.shot = { run: this.forecaster.fire(rival, next.command.aim), route };
      }
      this.isSeeking = !this.shot && order <= 0 && !playhead.isOver;
      if (this.isSeeking) playhead.step(rival);
    }
  }

  /** Call after each tick. The rival's balls fly while the player's do. */
  tick(): void {
    if (this.state.phase !== 'flying' || this.shot?.run.state.phase !== 'flying') return;
    this.trails.remember(this.shot.run.state.balls);
    this.shot.run.tick();
  }

  /** Paints the route or the balls. They give no light, and cast no shadow. */
  paint(painter: Painter, blend: number): void {
    if (this.shot && this.state.phase === 'aiming') paintRoute(painter, this.shot.route, 'ghost');
    if (!this.shot || this.state.phase !== 'flying') return;
    const { state } = this.shot.run;
    for (const ball of state.balls)
      paintGhostBall(painter, this.trails.placeOf(ball, blend), modified(state, 'ballRadius'));
  }

  /** Forgets the shot in hand, so that it is found afresh. */
  beginTurn(): void {
    if (compareTurns(this.state, this.turn) < 0) [this.rival, this.playhead] = this.fromStart();
    this.turn = { board: this.state.board, turn: this.state.turn };
    this.shot = null;
    this.isSeeking = true;
    this.trails = new Trails();
  }

  private fromStart(): [PegRun, Playhead<PegGameTypes>] {
    const { state } = this.rules.start(this.replay);
    return [new Run(this.rules, state), new Playhead(this.replay, state)];
  }
}

function compareTurns(a: Pick<State, 'board' | 'turn'>, b: Pick<State, 'board' | 'turn'>): number {
  return a.board - b.board || a.turn - b.turn;
}
