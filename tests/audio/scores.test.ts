import { describe, expect, test } from 'vitest';
import { TRACK_NAMES } from '../../src/app/text/track-names';
import { arrange } from '../../src/audio/composition';
import { COMPOSITIONS } from '../../src/audio/compositions';
import { t } from '../../src/i18n/translate';
import { strayNotes } from './in-key';
import { secondsOf } from './score-length';

function notesBetween(composition, from, until) {
  const notes = [];
  for (const note of arrange(composition)) {
    if (note.time >= until) return notes;
    if (note.time >= from) notes.push(note);
  }
}

test('each title has a score with its own tonic, mode and tempo', () => {
  expect(COMPOSITIONS).toHaveLength(TRACK_NAMES.length);
  for (const trait of [
    ({ key }) => key.tonic % 12,
    ({ key }) => key.mode,
    (composition) => composition.beatsPerMinute,
  ]) {
    expect(new Set(COMPOSITIONS.map(trait)).size).toBe(COMPOSITIONS.length);
  }
});

describe.each(TRACK_NAMES.map((name, track) => [t(name), COMPOSITIONS[track]]))('%s', (_, composition) => {
  const seconds = secondsOf(composition);
  const notes = notesBetween(composition, 0, seconds);

  test('comes in order of time, and the same again when it repeats', () => {
    const times = notes.map(({ time }) => time);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(notesBetween(composition, seconds, 2 * seconds)).toEqual(
      notes.map((note) => ({
        ...note,
        time: expect.closeTo(note.time + seconds),
        length: note.length && expect.closeTo(note.length),
      })),
    );
  });

  test('lasts over a minute, and repeats no section', () => {
    expect(seconds).toBeGreaterThan(60);
    expect(new Set(composition.sections.map((section) => JSON.stringify(section))).size).toBe(
      composition.sections.length,
    );
  });

  test.each(['melody', 'harmony', 'bass', 'rhythm'])('has %s', (part) => {
    expect(notes.filter((note) => note.part === part).length).toBeGreaterThan(40);
  });

  test('stays in key', () => {
    expect(strayNotes(notes, composition.key)).toEqual([]);
  });

  test('has full bars, and a melody as long as its chords', () => {
    for (const { chords, lines } of composition.sections) {
      if (lines.melody) expect(lines.melody.bars.split('|')).toHaveLength(chords.length);
      for (const bar of Object.values(lines).flatMap((line) => line.bars.split('|'))) {
        expect(bar.trim().split(/\s+/), bar).toHaveLength(composition.beatsPerBar * 2);
      }
    }
  });
});
