/** The size in pixels of the field that every game is played on. */
export const FIELD = { width: 1024, height: 768 } as const;

/** The simulation's fixed rate. Speeds are in pixels a tick. */
export const TICKS_PER_SECOND = 60;
