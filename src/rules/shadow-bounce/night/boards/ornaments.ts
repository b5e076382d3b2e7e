import { circle, line } from './curves';
import { around, bead, beads, bricks, fanned, type Motif, paired, pendant, row, socket } from './strokes';

/** Small motifs, each within about 80 of the origin and drawn round one socket. */
export const ORNAMENTS: readonly Motif[] = [
  { name: 'Daisies', drawing: [socket(0, 0), beads(circle(62), 15, 15, 8)] },
  {
    name: 'Rings',
    drawing: [
      socket(0, 0),
      ...fanned(around(4, 0.5), bricks(circle(68, 52), 16, 1)),
      beads(circle(68), 11, 11, 4),
    ],
  },
  {
    name: 'Sparks',
    drawing: [
      socket(0, 0, 16),
      ...fanned(around(5), bricks(line(0, -36, 0, -80), 14, 1)),
      ...fanned(around(5, 0.5), bead(0, -62, 11)),
    ],
  },
  {
    name: 'Nests',
    drawing: [socket(0, 8), bricks(circle(68, 180, 180), 16), beads(circle(62, 120), 12, 12, 4)],
  },
  {
    name: 'Pinwheels',
    drawing: [
      socket(0, 0, 16),
      ...fanned(around(4), bricks(line(-8, -36, 46, -64, 60), 14, 1), bead(-26, -68, 11)),
    ],
  },
  {
    name: 'Gems',
    drawing: [socket(0, 0), ...fanned(around(4), bricks(line(20, -54, 54, -20), 15, 1), bead(0, -72, 11))],
  },
  {
    name: 'Fish',
    drawing: [
      socket(26, 0, 16),
      bricks(line(-44, -12, 80, -10, 110), 13),
      bricks(line(-44, 12, 80, 10, -110), 13),
      bead(-12, 0, 10),
      beads(line(-76, -34, -76, 34, 60), 11, 11, 3),
    ],
  },
  {
    name: 'Clovers',
    drawing: [socket(0, 0), ...fanned(around(3), bricks(circle(34, 170, 0, 0, -40), 13, 2), bead(0, 58, 14))],
  },
  {
    name: 'Moons',
    drawing: [socket(6, 0), bricks(circle(66, 200, 270), 20), beads(circle(66, 90, 90), 10, 10, 3)],
  },
  {
    name: 'Berries',
    drawing: [
      socket(0, -12, 16),
      ...paired(bricks(line(8, -52, 62, -66, 60), 13, 1), bead(46, -12, 15)),
      row(28, 2, 46, 15),
      bead(0, 66, 15),
    ],
  },
  {
    name: 'Clouds',
    drawing: [
      socket(0, -12),
      bricks(circle(52, 170, 0, 0, -16), 15),
      ...paired(bead(68, 12, 16)),
      row(36, 3, 38, 13),
      row(70, 2, 46, 9),
    ],
  },
];

/** Tall motifs, each within about 80 to either side of the origin and 200 above and below it. */
export const UPRIGHTS: readonly Motif[] = [
  {
    name: 'Tulips',
    drawing: [
      socket(0, -120),
      bricks(circle(60, 220, 180, 0, -124), 16),
      beads(line(-42, -178, 42, -178, 60), 12, 12, 3),
      beads(line(0, -30, 0, 184), 11),
      ...paired(bricks(line(28, 170, 76, 30, 35), 15)),
    ],
  },
  {
    name: 'Lamps',
    drawing: [
      socket(0, -118, 20),
      bead(0, -188, 11),
      beads(circle(62, 110, 90, 0, -118), 12, 12, 4),
      beads(circle(62, 110, 270, 0, -118), 12, 12, 4),
      bricks(line(0, -66, 0, 156), 16),
      bricks(line(-66, 194, 66, 194, 70), 16),
      ...paired(bead(42, 10, 12)),
    ],
  },
  {
    name: 'Jellyfish',
    drawing: [
      socket(0, -128),
      bricks(circle(70, 190, 0, 0, -120), 16),
      beads(line(0, -70, 0, 186), 14, 9),
      ...paired(beads(line(52, -76, 62, 110, -24), 13, 9)),
    ],
  },
  {
    name: 'Kites',
    drawing: [
      socket(0, -108),
      ...paired(bricks(line(12, -194, 72, -130), 15), bricks(line(72, -110, 12, -2), 15)),
      bead(0, -60, 10),
      beads(line(0, 28, -10, 186, 120), 14, 10),
    ],
  },
  {
    name: 'Firs',
    drawing: [
      socket(0, -176),
      ...paired(
        bricks(line(12, -136, 48, -88, -25), 15),
        bricks(line(12, -52, 64, 8, -25), 15),
        bricks(line(12, 44, 78, 112, -25), 15),
      ),
      bead(0, -90, 11),
      socket(0, 2, 15),
      row(140, 3, 44),
      bead(0, 184),
    ],
  },
  {
    name: 'Chimes',
    drawing: [
      socket(0, -126),
      bricks(circle(70, 170, 0, 0, -120), 16),
      row(-76, 4, 44, 11),
      ...paired(pendant(66, -62, 20, 15), pendant(33, -50, 100, 15)),
      pendant(0, -62, 180, 17),
    ],
  },
  {
    name: 'Candles',
    drawing: [
      socket(0, -120, 20),
      beads(circle(66, 200, 0, 0, -120), 11),
      ...paired(bricks(line(30, -56, 30, 140), 15)),
      beads(line(-68, 158, 68, 158, -90), 13),
    ],
  },
  {
    name: 'Barley',
    drawing: [
      socket(0, -160),
      ...[-100, -30, 40].flatMap((y) => [
        bead(0, y - 6, 11),
        ...paired(bricks(line(22, y + 18, 62, y - 28, -40), 16, 1)),
      ]),
      beads(line(0, 96, 0, 186), 12),
      ...paired(bead(44, 160, 12)),
    ],
  },
  {
    name: 'Vines',
    drawing: [
      bricks(circle(62, 190, 270, 0, -124), 15),
      bricks(circle(62, 150, 90), 15),
      bricks(circle(62, 190, 270, 0, 124), 15),
      socket(0, -124),
      bead(0, 0, 17),
      socket(0, 124),
      ...[-124, 124].map((y) => beads(circle(60, 80, 90, 0, y), 11, 11, 3)),
      beads(circle(60, 80, 270), 11, 11, 3),
    ],
  },
];
