import type { Painter } from '../../render/painter';
import { FIELD } from '../../rules/field';
import { LAUNCHER } from '../../rules/shadow-bounce/balls';
import { PEG_SHAPES } from '../../rules/shadow-bounce/board';
import type { Peg } from '../../rules/shadow-bounce/state';
import { distance } from '../../rules/vector';
import type { Theatre } from '../effects/theatre';
import { PEG_FINISHES, PEG_GLOWS } from './palette';

const HALO_RADIUS = 48;
const PULSES_PER_SECOND = 0.5;

/** Paints the standing pegs. For a board's first moments they pop up in a wave from the launcher. */
export function paintPegs(painter: Painter, pegs: readonly Peg[], theatre: Theatre): void {
  const { isSweeping, clock: now } = theatre;
  const pulse = 0.55 + 0.12 * Math.sin(now * PULSES_PER_SECOND * 2 * Math.PI);
  for (const { at, shape, colour, standing } of pegs) {
    if (!standing) continue;
    const scale = isSweeping ? theatre.entrance(distance(at, LAUNCHER) / FIELD.height) : 1;
    if (scale < 0.01) continue;
    painter.piece({ at, shape: PEG_SHAPES[shape], finish: PEG_FINISHES[colour], scale, flash: 0 });
    if (colour === 'red' || colour === 'green') {
      const radius = HALO_RADIUS * scale;
      painter.glow({ form: 'halo', at, radius, colour: PEG_GLOWS[colour], opacity: pulse, behind: true });
    }
  }
}
