import type { Message, Vocabulary } from '../rules/contract';

/** A command, and how many ticks had been played when it was sent. */
export interface Entry<Game extends Vocabulary = Vocabulary> {
  readonly tick: number;
  readonly command: Game['command'];
}

/**
 * An entry as it is stored. A pointer sends a command in nearly every tick, so a series that differs only in
 * a whole `x` is kept as its first entry and `steps`: the ticks and the pixels to each of the others, in pairs.
 */
export interface PackedEntry<Game extends Vocabulary = Vocabulary> extends Entry<Game> {
  readonly steps?: number[];
}

/** Entries as they are stored. */
export function packEntries(entries: readonly Entry[]): PackedEntry[] {
  const packed: (Entry & { steps?: number[] })[] = [];
  for (const [index, entry] of entries.entries()) {
    const [last, previous] = [packed.at(-1), entries[index - 1]];
    const step = previous && stepBetween(previous, entry);
    if (last && step) {
      last.steps ??= [];
      last.steps.push(...step);
    } else {
      packed.push({ ...entry });
    }
  }
  return packed;
}

/** Stored entries one by one, or null if a series is malformed, overlaps another or passes `lastTick`. */
export function unpackEntries<Game extends Vocabulary>(
  packed: readonly PackedEntry<Game>[],
  lastTick: number,
): Entry<Game>[] | null {
  const entries: Entry<Game>[] = [];
  for (const { tick: first, command, steps = [] } of packed) {
    let [tick, x] = [first, placeOf(command)];
    if (tick < (entries.at(-1)?.tick ?? 0) || tick > lastTick) return null;
    entries.push({ tick, command });
    for (let index = 0; index < steps.length; index += 2) {
      const [ticks = 0, pixels] = [steps[index], steps[index + 1]];
      if (x === null || pixels === undefined || ticks < 1 || tick + ticks > lastTick) return null;
      [tick, x] = [tick + ticks, x + pixels];
      entries.push({ tick, command: { ...command, x } });
    }
  }
  return entries;
}

function stepBetween(earlier: Entry, later: Entry): [ticks: number, pixels: number] | null {
  const [from, to] = [placeOf(earlier.command), placeOf(later.command)];
  const isSeries = earlier.command.type === later.command.type && later.tick > earlier.tick;
  return isSeries && from !== null && to !== null ? [later.tick - earlier.tick, to - from] : null;
}

/** A command's `x`, if it holds nothing else, and that is small and whole so that differences are exact. */
function placeOf(command: Message & { readonly x?: number }): number | null {
  const { x = Number.NaN } = command;
  return x === (x | 0) && Object.keys(command).length === 2 ? x : null;
}
