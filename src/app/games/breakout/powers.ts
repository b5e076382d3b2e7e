import catchIcon from '../../../../res/powers/catch.svg';
import extraIcon from '../../../../res/powers/extra.svg';
import fastIcon from '../../../../res/powers/fast.svg';
import fireIcon from '../../../../res/powers/fire.svg';
import laserIcon from '../../../../res/powers/laser.svg';
import slowIcon from '../../../../res/powers/slow.svg';
import wideIcon from '../../../../res/powers/wide.svg';
import { msg, type Translatable } from '../../../i18n/translatable';
import type { Colour } from '../../../render/painter';
import type { Buff, Power } from '../../../rules/breakout/state';
import { GLOWS } from '../../effects/glows';

/** How each power-up is shown. Its picture, which has a sign of its own, is the sprite of the same name. */
export const POWER_LOOKS: Readonly<
  Record<Power | Buff, { readonly name: Translatable; readonly picture: string; readonly glow: Colour }>
> = {
  wide: { name: msg('power|Wide paddle'), picture: wideIcon, glow: GLOWS.ice },
  extra: { name: msg('power|Extra ball'), picture: extraIcon, glow: GLOWS.lamp },
  laser: { name: msg('power|Lasers'), picture: laserIcon, glow: [1, 0.35, 0.8] },
  fast: { name: msg('power|Speed-up'), picture: fastIcon, glow: GLOWS.ruby },
  fire: { name: msg('power|Fire ball'), picture: fireIcon, glow: GLOWS.fire },
  catch: { name: msg('power|Catch'), picture: catchIcon, glow: GLOWS.leaf },
  slow: { name: msg('power|Slow ball'), picture: slowIcon, glow: GLOWS.ghost },
};
