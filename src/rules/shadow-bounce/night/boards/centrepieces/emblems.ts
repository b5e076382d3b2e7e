import { circle, line } from '../curves';
import { around, bead, beads, bricks, fanned, type Motif, paired, row, socket } from '../strokes';

/** Centrepieces that are emblems. */
export const EMBLEMS = {
  sun: {
    name: 'Sun',
    drawing: [
      socket(0, 0, 24),
      beads(circle(58), 11, 11, 8),
      bricks(circle(100)),
      ...fanned(around(8, 0.5), bricks(line(0, -126, 0, -202), 16)),
      ...fanned(around(4), socket(0, -172), bead(0, -131, 10)),
      ...fanned(around(4, 0.5), beads(line(0, -138, 0, -182), 11, 15, 2)),
    ],
  },
  whirlpool: {
    name: 'Whirlpool',
    drawing: [
      socket(0, 0, 22),
      ...fanned(
        around(3),
        bricks(line(-20, -56, 160, 108, 150)),
        beads(line(-52, -92, 135, -105, 92), 10, 14),
        socket(172, -62),
      ),
    ],
  },
  crescent: {
    name: 'Crescent',
    drawing: [
      bricks(circle(190, 270, 270)),
      bricks(line(108, 122, 108, -122, 236), 16),
      ...[-1, 1].flatMap((side) => [
        socket(-88, 110 * side),
        bead(-36, 146 * side, 11),
        bead(-126, 56 * side, 15),
      ]),
      socket(-136, 0, 21),
      socket(60, 0, 20),
      beads(circle(56, 360, 90, 60, 0), 12, 12, 8),
      beads(circle(118, 80, 90, 60, 0), 11),
    ],
  },
  heart: {
    name: 'Heart',
    drawing: [
      ...paired(
        bricks(circle(94, 205, 32.5, 100, -72)),
        bricks(line(165, -4, 14, 184, -12)),
        socket(100, -76, 20),
        beads(circle(54, 150, 30, 100, -76), 10, 10, 4),
        beads(line(96, 4, 34, 88), 13),
      ),
      bead(0, -44),
      socket(0, 16, 20),
      bead(0, 134, 12),
    ],
  },
  eye: {
    name: 'Eye',
    drawing: [
      bricks(line(-200, 6, 200, 6, 116)),
      bricks(line(-200, 32, 200, 32, -116)),
      socket(0, 19, 24),
      beads(circle(70, 360, 0, 0, 19), 13),
      ...paired(
        socket(136, 19),
        bricks(line(54, -128, 72, -192), 14),
        bricks(line(146, -84, 186, -138), 14),
        bead(118, -146, 12),
      ),
      bead(0, -166, 14),
      beads(line(-130, 150, 130, 150, -60), 11),
    ],
  },
  star: {
    name: 'Star',
    drawing: [
      socket(0, 0, 22),
      ...fanned(
        around(5),
        ...paired(bricks(line(14, -178, 50, -88), 15)),
        socket(0, -104, 15),
        bead(0, -200, 11),
      ),
      ...fanned(around(5, 0.5), bead(0, -142, 12), bead(0, -182, 9)),
      beads(circle(54), 11, 11, 5),
    ],
  },
  snowflake: {
    name: 'Snowflake',
    drawing: [
      socket(0, 0, 22),
      ...fanned(
        around(6),
        bricks(line(0, -46, 0, -154), 15),
        socket(0, -182, 17),
        ...paired(bricks(line(16, -118, 54, -152), 13, 1)),
      ),
      ...fanned(around(6, 0.5), bead(0, -86, 12), bead(0, -184, 11)),
    ],
  },
  diamond: {
    name: 'Diamond',
    drawing: [
      bricks(line(-104, -160, 104, -160)),
      ...paired(
        bricks(line(124, -152, 196, -66)),
        bricks(line(196, -42, 14, 190)),
        socket(104, -54),
        bead(52, -54),
      ),
      row(-106, 4, 52),
      bead(0, -54),
      row(-2, 4, 52),
      socket(0, 50),
      ...paired(bead(52, 50)),
      row(102, 2, 46),
    ],
  },
} satisfies Record<string, Motif>;
