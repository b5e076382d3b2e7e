import { circle, line } from '../curves';
import { around, bead, beads, bricks, fanned, type Motif, paired, pendant, row, socket } from '../strokes';

/** Centrepieces that are plants and animals. */
export const LIVING_THINGS = {
  blossom: {
    name: 'Blossom',
    drawing: [
      socket(0, 0, 22),
      ...fanned(around(5), ...paired(bricks(line(24, -72, 12, -196, -105), 15)), socket(0, -132)),
      ...fanned(around(5, 0.5), bead(0, -52, 11), bead(0, -140, 11), bead(0, -182, 15)),
    ],
  },
  seashell: {
    name: 'Seashell',
    drawing: [
      socket(0, 150, 20),
      bricks(circle(62, 130, 0, 0, 150), 16),
      ...paired(
        bricks(line(24, 52, 52, -150), 15),
        bricks(line(64, 72, 150, -92), 15),
        bricks(line(88, 108, 196, 20), 15),
        bricks(line(72, -164, 146, -116, 110), 15),
        bricks(line(172, -92, 200, -6, 90), 15),
        beads(line(58, 14, 80, -52), 10, 13),
        socket(98, -108),
        beads(line(116, 42, 166, -30), 10, 15),
        bricks(line(36, 190, 120, 160, -30), 15),
      ),
      bricks(line(-38, -170, 38, -170, 110), 15),
      beads(line(0, 0, 0, -92), 10, 13),
      socket(0, -145),
    ],
  },
  owl: {
    name: 'Owl',
    drawing: [
      ...paired(
        bricks(circle(60, 360, 0, 72, -88), 14),
        socket(72, -88, 21),
        bricks(line(26, -166, 140, -192, -35), 15),
        bricks(line(150, -30, 72, 186, 85)),
        bead(48, 70),
        bead(96, 70),
      ),
      bead(0, -24, 12),
      row(24, 4, 48),
      socket(0, 70),
      row(116, 4, 48),
      row(160, 2, 48),
    ],
  },
  moth: {
    name: 'Moth',
    drawing: [
      socket(0, -78),
      beads(line(0, -34, 0, 130), 16, 10),
      ...paired(
        bricks(line(12, -108, 56, -186, 50), 12),
        bricks(line(40, -66, 182, -128, 60), 16),
        bricks(line(194, -106, 42, 16, 110), 16),
        socket(124, -64, 20),
        bead(78, -34, 12),
        bead(164, -90, 10),
        bricks(circle(64, 250, 130, 104, 112), 16),
        socket(104, 112),
        bead(62, 68, 11),
      ),
    ],
  },
  magnolia: {
    name: 'Magnolia',
    drawing: [
      ...paired(
        bricks(line(22, 70, 12, -190, -80), 16),
        bricks(line(86, -42, 168, -112, 25), 16),
        bricks(line(184, -98, 44, 104, 85), 16),
        bricks(line(200, 76, 40, 154, 70), 16),
        socket(116, 0),
        bead(150, -52, 11),
        bead(80, 46, 11),
        bead(22, -2, 11),
      ),
      socket(0, -58, 20),
      beads(line(0, -108, 0, -146), 13, 9, 2),
      bead(0, 36, 11),
      bead(0, 122, 17),
      row(188, 5, 56, 12),
    ],
  },
  oak: {
    name: 'Oak',
    drawing: [
      bricks(line(0, 186, 0, 20), 26),
      beads(circle(182, 200, 0, 0, -4), 15),
      ...paired(
        bricks(line(24, 70, 128, 30, -45), 15),
        bricks(line(12, 2, 70, -112, 35), 15),
        bricks(line(24, 172, 140, 194, -25), 15),
        socket(104, -34),
        bead(114, -88, 12),
        bead(52, 22, 12),
        pendant(96, 76, 124),
      ),
      socket(0, -116),
      bead(0, -66, 12),
    ],
  },
  peacock: {
    name: 'Peacock',
    drawing: [
      socket(0, 0, 20),
      bricks(circle(194, 236), 16),
      ...fanned([-108, -72, -36, 0, 36, 72, 108], bricks(line(0, -56, 0, -176), 13)),
      ...fanned([-90, -54, -18, 18, 54, 90], bead(0, -100, 11), socket(0, -150)),
      beads(line(0, 50, 0, 104), 17, 26, 2),
      ...paired(bricks(line(14, 142, 34, 194), 12)),
    ],
  },
  toadstool: {
    name: 'Toadstool',
    drawing: [
      bricks(line(-196, -10, 196, -10, 165), 20),
      beads(line(-170, 22, 170, 22, -10), 12),
      socket(0, -116, 20),
      ...paired(
        socket(104, -52, 20),
        bead(66, -112, 14),
        bead(40, -52, 15),
        bead(150, -26, 10),
        bricks(line(44, 60, 66, 190, -24)),
        bricks(line(104, 190, 168, 116, 45), 13),
      ),
      socket(0, 134),
    ],
  },
  cat: {
    name: 'Cat',
    drawing: [
      bricks(line(-52, -112, 52, -112, 30), 16),
      bricks(line(-146, 106, 146, 106, -112), 16),
      ...paired(
        bricks(line(68, -122, 126, -176), 16),
        bricks(line(146, -170, 164, 10, 24), 16),
        bead(118, -112, 12),
        socket(74, -26, 22),
        beads(line(34, -66, 116, -66, 50), 9, 9, 3),
        bricks(line(96, 46, 204, 36, 12), 12),
        bricks(line(96, 72, 200, 92, 12), 12),
        beads(line(20, 92, 62, 98, -70), 11, 11, 2),
      ),
      socket(0, 48, 16),
    ],
  },
} satisfies Record<string, Motif>;
