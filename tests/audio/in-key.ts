const SEMITONES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
};

/** The pitched notes that do not belong to a key. */
export const strayNotes = (notes, { tonic, mode }) =>
  notes.filter(({ pitch }) => pitch !== undefined && !SEMITONES[mode].includes((pitch - tonic + 120) % 12));
