import type { Family } from '../../../../rules/shadow-bounce/night/upgrades/upgrade';

const FOLDER = '../../../../../res/upgrades';
const ICONS = import.meta.glob<string>('../../../../../res/upgrades/*.svg', {
  eager: true,
  import: 'default',
});

/** The CSS colour of each family of upgrades, which its icons are drawn in. */
export const FAMILY_COLOURS: Readonly<Record<Family, string>> = {
  lanterns: '#ffc857',
  beams: '#62e0ff',
  shadow: '#b494ff',
  fire: '#ff8547',
  balls: '#86eea0',
  bucket: '#ff8fcb',
};

/** The URL of an upgrade's icon, which is square and made for a dark ground. Throws a `RangeError` if it has none. */
export function upgradeIcon(id: string): string {
  const url = ICONS[`${FOLDER}/${id}.svg`];
  if (!url) throw new RangeError(`There is no res/upgrades/${id}.svg.`);
  return url;
}
