import disc from '../../../../../res/sprites/disc.svg';
import frost from '../../../../../res/sprites/frost.svg';
import moss from '../../../../../res/sprites/moss.svg';
import type { Painter, Sprite } from '../../../../render/painter';
import { UPGRADES } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { SPRITES } from '../sprites';
import { upgradeIcon } from './icons';

const DISC_RADIUS = 11.5;

/** The pictures that a night run is drawn with, by name. */
export const NIGHT_SPRITES = {
  ...SPRITES,
  disc,
  frost,
  moss,
  ...Object.fromEntries(UPGRADES.map(({ id }) => [iconSprite(id), upgradeIcon(id)])),
};

/** The name of an upgrade's icon among them. */
export function iconSprite(upgrade: string): string {
  return `upgrade ${upgrade}`;
}

/** Paints a flat disc. Unlike a glow, it can darken what it covers. */
export function paintDisc(painter: Painter, radius: number, look: Omit<Sprite, 'name'>): void {
  painter.sprite({ ...look, name: 'disc', size: radius / DISC_RADIUS, shine: 1 });
}
