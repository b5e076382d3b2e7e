import { circle, line } from '../curves';
import { bead, beads, bricks, type Motif, paired, pendant, row, socket } from '../strokes';

/** Centrepieces that are things that people make. */
export const OBJECTS = {
  bell: {
    name: 'Bell',
    drawing: [
      bead(0, -170, 18),
      bricks(circle(96, 180, 0, 0, -40)),
      ...paired(
        bricks(line(96, -38, 172, 116, -52)),
        bead(46, 20),
        beads(line(140, -150, 190, -20, 40), 10, 14),
      ),
      row(-84, 2, 44, 11),
      socket(0, -36, 20),
      bead(0, 20),
      row(70, 2, 50),
      ...paired(socket(78, 76)),
      bricks(line(-150, 126, 150, 126, -14)),
      bead(0, 176, 22),
    ],
  },
  crown: {
    name: 'Crown',
    drawing: [
      socket(0, -172, 20),
      ...paired(
        socket(178, -112),
        bricks(line(14, -138, 84, -26, -40), 16),
        bricks(line(102, -24, 160, -82, -30), 16),
        bricks(line(186, -76, 146, 104, -14), 16),
        bead(94, -100, 11),
        beads(line(56, 50, 112, 44), 14, 14, 2),
      ),
      bead(0, -56, 12),
      socket(0, 30, 22),
      bricks(line(-128, 104, 128, 104, -20)),
      beads(line(-140, 156, 140, 156, -24), 15),
    ],
  },
  anchor: {
    name: 'Anchor',
    drawing: [
      socket(0, -150),
      bricks(circle(46, 360, 0, 0, -150), 14),
      bricks(line(0, -92, 0, 170), 22),
      bricks(circle(176, 160, 180, 0, 12), 22),
      ...paired(
        bricks(line(18, -62, 104, -62)),
        bead(126, -62, 15),
        bead(178, 12, 17),
        socket(76, 56),
        beads(line(48, 126, 126, 66, -45), 11),
        bead(48, -6, 11),
        bead(112, 6, 11),
      ),
    ],
  },
  balloon: {
    name: 'Balloon',
    drawing: [
      bricks(circle(150, 250, 0, 0, -48)),
      ...paired(bricks(line(121, 41, 46, 124, -10)), beads(line(56, -146, 40, 66, 112), 14)),
      socket(0, -100, 20),
      beads(line(0, -46, 0, 6), 15, 15, 2),
      socket(0, 124),
      bead(0, 62, 12),
      bricks(line(-52, 158, 52, 158, -140), 20),
    ],
  },
  sailboat: {
    name: 'Sailboat',
    drawing: [
      socket(0, -182, 16),
      bricks(line(0, -154, 0, 86), 14),
      bricks(line(26, -150, 176, 56, 50), 16),
      bricks(line(-26, -116, -170, 56), 16),
      socket(76, -6),
      socket(-60, 6),
      beads(line(40, 56, 132, 56), 13),
      beads(line(-38, 56, -122, 56), 13),
      bead(44, -70),
      bead(124, 6, 11),
      bricks(line(-190, 98, 190, 98, -104), 22),
      row(128, 5, 52),
    ],
  },
  lyre: {
    name: 'Lyre',
    drawing: [
      bricks(circle(136, 250, 180, 0, 42), 20),
      bricks(line(-76, -128, 76, -128), 16),
      ...paired(
        bricks(line(108, -42, 128, -160, 96), 20),
        beads(line(52, -86, 52, 120), 12),
        beads(circle(184, 56, 112, 0, 20), 12),
      ),
      socket(0, -66),
      beads(line(0, -16, 0, 34), 12, 12, 2),
      socket(0, 84),
      bead(0, 134, 12),
      beads(line(-66, -164, 66, -164, 50), 12),
    ],
  },
  chandelier: {
    name: 'Chandelier',
    drawing: [
      bricks(line(0, -196, 0, -104), 14),
      socket(0, -72, 20),
      beads(line(0, -24, 0, 100), 12, 16),
      pendant(0, 120, 180, 17),
      ...paired(
        bricks(line(22, -160, 104, -130, -80), 14),
        beads(line(44, -84, 150, -112, -60), 10),
        bead(120, -156, 14),
        bricks(line(28, 10, 178, -14, -140), 16),
        socket(180, -52),
        beads(line(50, -34, 136, -38, -140), 11),
        pendant(60, 72, 156),
        pendant(116, 72, 132),
        pendant(172, 48, 104),
      ),
    ],
  },
} satisfies Record<string, Motif>;
