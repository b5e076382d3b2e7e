const NOTES = 'M9.5 17.5V6l9-2v11.5M9.5 17.5a2.5 2.5 0 1 1 0-.01M18.5 15.5a2.5 2.5 0 1 1 0-.01';

/** Line drawings on a 24 × 24 grid, as SVG path data. */
export const ICONS = {
  close: 'M6 6l12 12M18 6 6 18',
  edit: 'm4 20 1-5L16 4l4 4L9 19ZM13 7l4 4',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  help: 'M8 8.5a4 4 0 1 1 5.8 3.6C12.6 12.7 12 13.4 12 15M12 19v.2',
  hint: 'M9.5 16.5c0-3-3-3.5-3-7a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 7ZM10 20h4',
  inventory: 'M8 4.5h8v15H8ZM5 6.5l-2.5.7L5 17.5M19 6.5l2.5.7L19 17.5M12 9.5l1.7 2.5-1.7 2.5-1.7-2.5Z',
  music: NOTES,
  musicOff: `${NOTES}M3 3l18 18`,
  next: 'M6 5.5v13l9-6.5ZM18.5 5.5v13',
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M8 5v14l11-7Z',
  rewind: 'M11 6v12l-8-6ZM20 6v12l-8-6Z',
  restart: 'M5 9a7.6 7.6 0 1 1-.4 4.5M4.5 4v5h5',
} as const;

/** The name of an icon. */
export type IconName = keyof typeof ICONS;
