import type { Vector } from '../vector';
import { viewBall } from './balls';
import { bucketCentre } from './bucket';
import type { Content } from './content';
import { hangingPegs } from './hanging-pegs';
import type { BallView } from './messages';
import { modeById } from './modes/table';
import { standingPegs } from './pegs';
import type { State } from './state';

/** The public fields of a `tick` line. */
export interface View {
  readonly shots: number;
  readonly balls: readonly (BallView & { readonly id: number })[];
  readonly bucket: Vector;
  readonly powerup: Vector | null;
  /** Only on a board that has any. */
  readonly hanging?: readonly (Vector & { readonly id: number })[];
}

/** Everything that moves. */
export function view(state: State): View {
  const balls = state.balls.map((ball) => ({ id: ball.id, ...viewBall(ball) }));
  const powerup = state.powerup && { ...state.powerup.at };
  const fields = { shots: state.shots, balls, bucket: bucketCentre(state), powerup };
  return state.cords
    ? { ...fields, hanging: hangingPegs(state).map(({ id, at }) => ({ id, ...at })) }
    : fields;
}

/** What a player could observe. Stored hashes depend on this list, so it can grow only for a new kind of piece. */
export function observe(state: State, { modes }: Content): (number | string)[] {
  const mode = modeById(state.mode, modes);
  return [
    state.tick,
    state.score,
    state.shots,
    state.board,
    state.bucket.x,
    ...(state.powerup ? ['powerup', state.powerup.at.x, state.powerup.at.y] : []),
    ...state.balls.flatMap(({ at, fire }) => [fire ? 'fire' : 'ball', at.x, at.y]),
    ...standingPegs(state).flatMap(({ id, colour }) => [colour, id]),
    ...(mode.hasPowers ? [state.power] : []),
    ...(state.duel?.banked ?? []),
    ...state.litLanterns.flatMap((id) => ['lit', id]),
    ...(state.cords ? hangingPegs(state) : []).flatMap(({ at }) => [at.x, at.y]),
    ...(mode.observe?.(state) ?? []),
  ];
}
