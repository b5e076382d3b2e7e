export const blue = (x, y, shape = 'round') => ({ colour: 'blue', shape, x, y });
export const grey = (x, y, shape = 'round') => ({ colour: 'grey', shape, x, y });
export const board = (...pegs) => ({ name: 'Test', pegs });

/** Blue pegs in rows of ten, too far apart for a blast to reach from one to the next. */
export const blues = (count) =>
  Array.from({ length: count }, (_, index) =>
    blue(60 + (index % 10) * 100, 200 + Math.floor(index / 10) * 80),
  );

/** A grid board, from rows with a character for each cell. */
export const grid = (...rows) => ({ name: 'Test', rows: rows.map((row) => row.replaceAll('.', '0')) });
