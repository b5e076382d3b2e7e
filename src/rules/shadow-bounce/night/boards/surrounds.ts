import { type Curve, circle, line } from './curves';
import { bead, beads, bricks, type Drawing, fanned, type Motif, paired, socket } from './strokes';

/** The bearing of each ray on one side, and how far from the origin it ends. One ray holds a socket. */
const RAY_ENDS = [
  [18, 306],
  [36, 366],
  [52, 436],
  [67, 484],
  [82, 446],
  [96, 456],
  [111, 466],
] as const;
const RAY_START = 254;
const LIT_RAY = {
  index: 4,
  drawing: [beads(line(0, -256, 0, -330), 12, 14), socket(0, -384, 20), bead(0, -444, 16)],
};

/** Rays round a centrepiece that stands low on the field. */
export const RAYS: readonly Motif[] = [
  rays('Sunbeams', 0, (ray, index) => [index % 2 ? bricks(ray) : beads(ray, 12, 16)]),
  rays('Plumes', 44, (ray) => [bricks(ray, 16)]),
  rays('Fireworks', 0, (ray) => [beads(ray, 10, 17)]),
];

/** Rings that spread to the left of a centrepiece. */
export const RIPPLES: Motif = {
  name: 'Ripples',
  drawing: [
    bricks(circle(256, 112, 270)),
    beads(circle(314, 90, 270), 14),
    socket(-374, 0, 20),
    ...[248, 292].map((bearing) => bricks(circle(374, 27, bearing))),
  ],
};

function rays(name: string, sweep: number, draw: (ray: Curve, index: number) => Drawing): Motif {
  const side = RAY_ENDS.flatMap(([bearing, end], index) =>
    fanned(
      [bearing],
      ...(index === LIT_RAY.index ? LIT_RAY.drawing : draw(line(0, -RAY_START, 0, -end, sweep), index)),
    ),
  );
  return { name, drawing: paired(...side) };
}
