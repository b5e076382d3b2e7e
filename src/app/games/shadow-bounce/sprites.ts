import ball from '../../../../res/sprites/ball.svg';
import bucket from '../../../../res/sprites/bucket.svg';
import fireBall from '../../../../res/sprites/fire-ball.svg';
import ghost from '../../../../res/sprites/ghost.svg';
import launcher from '../../../../res/sprites/launcher.svg';
import marker from '../../../../res/sprites/marker.svg';
import mount from '../../../../res/sprites/mount.svg';
import powerup from '../../../../res/sprites/powerup.svg';
import { KIND_SPRITES } from './kinds/table';
import { LINE_SPRITES } from './paint-lines';

/** The pictures that every mode is drawn with, by name. */
export const SPRITES = {
  ball,
  bucket,
  ...KIND_SPRITES,
  ...LINE_SPRITES,
  fireBall,
  ghost,
  launcher,
  marker,
  mount,
  powerup,
};
