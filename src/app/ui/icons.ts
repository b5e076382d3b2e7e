/** Line drawings on a 24 × 24 grid, as SVG path data. */
export const ICONS = {
  close: 'M6 6l12 12M18 6 6 18',
  folder: 'M3.5 6h6l2 2.5h9V18h-17Z',
  home: 'M4 12l8-7 8 7M6.5 10.5V19h11v-8.5',
} as const;

/** The name of an icon. */
export type IconName = keyof typeof ICONS;
