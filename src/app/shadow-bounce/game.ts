import ball from '../../../res/sprites/ball.svg';
import bucket from '../../../res/sprites/bucket.svg';
import fireBall from '../../../res/sprites/fire-ball.svg';
import launcher from '../../../res/sprites/launcher.svg';
import mount from '../../../res/sprites/mount.svg';
import powerup from '../../../res/sprites/powerup.svg';
import { readBoard } from '../../formats/shadow-bounce/board-file';
import { classicBoards } from '../../formats/shadow-bounce/classic-boards';
import { start } from '../../rules/shadow-bounce/rules';
import type { PageGame } from '../game';
import { Demonstration } from './demonstration';
import { PegMatch } from './match';
import { RULE_LINES } from './words';

/** Shadow Bounce on the page. */
export const shadowBounce: PageGame = {
  title: 'Shadow Bounce',
  tagline: 'The ball is a lamp, and every peg casts a shadow.',
  rules: RULE_LINES,
  modes: ['classic'],
  sprites: { ball, bucket, fireBall, launcher, mount, powerup },
  check: ({ name, bytes }) => readBoard(name, bytes).warnings,
  start(seed, files) {
    const boards =
      files.length > 0 ? files.map(({ name, bytes }) => readBoard(name, bytes).board) : classicBoards();
    return new PegMatch(start({ seed, boards }).state);
  },
  demonstrate: (seed) => new Demonstration(start({ seed, boards: classicBoards() }).state),
};
