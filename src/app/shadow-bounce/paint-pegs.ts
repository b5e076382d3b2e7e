import { type Colour, type Finish, MARKS, type Painter } from '../../render/painter';
import { currentBoard } from '../../rules/campaign';
import { FIELD } from '../../rules/field';
import { LAUNCHER } from '../../rules/shadow-bounce/balls';
import type { Extras } from '../../rules/shadow-bounce/board';
import { isMoving, type Pose, poseAt } from '../../rules/shadow-bounce/motion';
import type { State } from '../../rules/shadow-bounce/state';
import { distance } from '../../rules/vector';
import { GLOWS, paler } from '../effects/glows';
import type { Theatre } from '../effects/theatre';
import type { Veil } from './adventure/veil';
import { PEG_FINISHES, PEG_GLOWS } from './palette';

const HALO_RADIUS = 48;
const PULSES_PER_SECOND = 0.5;
const BUMPER: Finish = { colour: [1.5, 0.62, 0.06], mark: MARKS.none, gloss: 0.7 };
const PORTAL_GLOWS: readonly Colour[] = [GLOWS.ice, [1, 0.4, 0.95], GLOWS.lamp];

/** Paints the standing pegs. For a board's first moments they pop up in a wave from the launcher. */
export function paintPegs(
  painter: Painter,
  state: State,
  theatre: Theatre,
  blend: number,
  veil: Veil | null,
): void {
  const { isSweeping, clock: now } = theatre;
  const { pegs: plans } = currentBoard(state);
  const pulse = 0.55 + 0.12 * Math.sin(now * PULSES_PER_SECOND * 2 * Math.PI);
  for (const peg of state.pegs) {
    const [{ id, colour, standing }, plan] = [peg, plans[peg.id]];
    if (!standing || !plan) continue;
    const pose =
      isMoving(plan) && state.phase !== 'won' && state.phase !== 'lost'
        ? poseAt(plan, state.tick - 1 + blend)
        : peg;
    const { at } = pose;
    const scale = isSweeping ? theatre.entrance(distance(at, LAUNCHER) / FIELD.height) : 1;
    if (scale < 0.01) continue;
    const opacity = veil ? veil.opacityOf(id) : 1;
    if (colour === 'grey' && paintFitting(painter, plan, pose, scale, now)) continue;
    painter.piece({ at, shape: pose.outline, finish: PEG_FINISHES[colour], scale, flash: 0, opacity });
    if (colour === 'red' || colour === 'green') {
      painter.glow({
        form: 'halo',
        at,
        radius: HALO_RADIUS * scale,
        colour: PEG_GLOWS[colour],
        opacity: pulse * opacity,
        behind: true,
      });
    }
  }
}

/** Paints a bumper or a portal, and gives whether the peg is either. Twin portals show one number. */
export function paintFitting(
  painter: Painter,
  { bumper, portal }: Extras,
  { at, outline }: Pose,
  size: number,
  now: number,
): boolean {
  const scale = { x: size, y: size };
  if (bumper) {
    painter.piece({ at, shape: outline, finish: BUMPER, scale: size, flash: 0 });
    painter.sprite({ name: 'bumper', at, scale, shine: 0.8 });
    painter.glow({
      form: 'halo',
      at,
      radius: HALO_RADIUS * size,
      colour: GLOWS.fire,
      opacity: 0.45,
      behind: true,
    });
  } else if (portal) {
    const colour = PORTAL_GLOWS[(portal - 1) % PORTAL_GLOWS.length] ?? GLOWS.ice;
    painter.glow({ form: 'halo', at, radius: 62 * size, colour, opacity: 0.8, behind: true });
    painter.sprite({ name: 'portal', at, scale, angle: 2 * now, tint: paler(colour), shine: 1 });
    painter.label({ text: String(portal), at, size: 17 * size, colour: paler(colour), opacity: 1 });
  }
  return Boolean(bumper ?? portal);
}
