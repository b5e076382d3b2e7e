import type { Glow, Painter } from '../../../../render/painter';

/** A ring up to this radius marks a peg, and is never dimmed. */
const SMALL_RADIUS = 30;
/** The most that the radii of a frame's larger rings add up to, each times its opacity. */
const RING_BUDGET = 260;

/** Paints a frame whose large rings share out their brightness. Undimmed, a crowd of them sweeping past is a strobe. */
export function withSharedRings(painter: Painter, paint: (painter: Painter) => void): void {
  const large: Glow[] = [];
  const ring = (glow: Glow): void =>
    void (glow.radius > SMALL_RADIUS ? large.push(glow) : painter.ring(glow));
  paint(Object.create(painter, { ring: { value: ring } }));
  const load = large.reduce((sum, { radius, opacity = 1 }) => sum + radius * opacity, 0);
  const share = Math.min(1, RING_BUDGET / load);
  for (const glow of large) painter.ring({ ...glow, opacity: share * (glow.opacity ?? 1) });
}
