import type { Painter } from '../../../render/painter';
import { FIELD } from '../../../rules/field';
import { currentBoard, statusOf } from '../../../rules/run-state';
import { LAUNCHER } from '../../../rules/shadow-bounce/balls';
import type { PegColour } from '../../../rules/shadow-bounce/board';
import { isMoving, poseAt } from '../../../rules/shadow-bounce/motion';
import { pegById } from '../../../rules/shadow-bounce/pegs';
import type { Peg, State } from '../../../rules/shadow-bounce/state';
import { radiusOf } from '../../../rules/shapes';
import type { Vector } from '../../../rules/vector';
import { distance } from '../../../rules/vector';
import type { SceneEffects } from '../../effects/scene-effects';
import type { Trails } from '../../effects/trails';
import type { FogOfWar } from './adventure/fog-of-war';
import type { PegFrame } from './kinds/look';
import { lookOf } from './kinds/table';
import type { LanternLights } from './lantern-lights';
import type { CordStop } from './paint-cords';
import { paintCords } from './paint-cords';
import { PEG_FINISHES, PEG_GLOWS } from './palette';

const HALO_MARGIN = 32;
const PULSES_PER_SECOND = 0.5;

/** What the picture adds to the pegs of a state. */
export interface PegEffects {
  readonly effects: SceneEffects;
  readonly lanterns: LanternLights;
  /** Where swinging pegs were a tick ago. */
  readonly swings: Trails;
  readonly fog: FogOfWar | null;
  readonly dress?: (painter: Painter, frame: PegFrame) => void;
}

/** Paints the standing pegs and their cords. For a board's first moments they pop up in a wave from the launcher. */
export function paintPegs(
  painter: Painter,
  state: State,
  { effects, lanterns, swings, fog, dress }: PegEffects,
  blend: number,
): void {
  const { isSweeping, clock: now } = effects;
  const { pegs: plans } = currentBoard(state);
  const isOver = statusOf(state) !== 'playing';
  const placeOf = (peg: Peg): Vector => (state.cords && !isOver ? swings.placeOf(peg, blend) : peg.at);
  if (state.cords) {
    const stopOf: CordStop = (id) => {
      const peg = pegById(state, id);
      return { at: placeOf(peg), radius: peg.standing ? radiusOf(peg.outline) : 0 };
    };
    paintCords(painter, plans, stopOf, Math.min(1, effects.entrance(1)));
  }
  for (const each of state.pegs) {
    const { id, colour, standing } = each;
    const peg = plans[id];
    if (!standing || !peg) continue;
    const pose = isMoving(peg) && !isOver ? poseAt(peg, state.tick - 1 + blend) : null;
    const at = pose?.at ?? placeOf(each);
    const scale = isSweeping ? effects.entrance(distance(at, LAUNCHER) / FIELD.height) : 1;
    if (scale < 0.01) continue;
    const opacity = fog ? fog.opacityOf(id) : 1;
    const { outline } = pose ?? each;
    const frame = { id, peg, at, outline, scale, opacity, now, light: lanterns.lightOf(id) };
    dress?.(painter, frame);
    paintPeg(painter, frame, colour);
  }
}

/** Paints one peg: its kind's look if it has one, and a halo if it is red or green. */
export function paintPeg(
  painter: Painter,
  frame: PegFrame,
  colour: PegColour,
  finish = PEG_FINISHES[colour],
): void {
  const { at, outline, scale, opacity, now } = frame;
  const look = lookOf(frame.peg);
  if (!look?.hidesPeg) painter.piece({ at, shape: outline, finish, scale, opacity });
  look?.paint(painter, frame);
  if (colour !== 'red' && colour !== 'green') return;
  const pulse = 0.55 + 0.12 * Math.sin(now * PULSES_PER_SECOND * 2 * Math.PI);
  const radius = (radiusOf(outline) + HALO_MARGIN) * scale;
  painter.backlight({ at, radius, colour: PEG_GLOWS[colour], opacity: pulse * opacity });
}
