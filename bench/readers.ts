import { GCProfiler, getHeapStatistics } from 'node:v8';
import { readBoardsLink, writeBoardsLink } from '../src/formats/boards-link';
import { breakoutFormat } from '../src/formats/breakout/format';
import { parseJson } from '../src/formats/json';
import { readReplayText, writeLink } from '../src/formats/link';
import { Refusal } from '../src/formats/refusal';
import { type Replay, writeReplay } from '../src/formats/replay';
import { DEFAULT_SETTINGS, readExport, writeExport } from '../src/formats/saves';
import { readBoard } from '../src/formats/shadow-bounce/board-file';
import { pegFormat } from '../src/formats/shadow-bounce/format';
import { verbatim } from '../src/i18n/translatable';
import type { PegGameTypes } from '../src/rules/shadow-bounce/rules';
import { standardSetup } from '../src/sim/playable';
import { Recording } from '../src/sim/recording';
import { pegGame } from '../src/sim/shadow-bounce/playable';
import { type Finding, interleave, time } from './measure';

/** Makes an input of some size, and gives the work of reading it. */
type Reading = (size: number) => () => unknown;

const GROWTH = 10;
const MOST_COST_GROWTH = 15;
const ADDRESS = 'https://example.com/';

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const listOf = <Item>(count: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => item(index));
const pegLines = (count: number): string =>
  listOf(count, (index) => `blue_peg,${20 + (index % 50) * 20},${100 + Math.floor(index / 50) * 15}\n`).join(
    '',
  );

/** For each reader, on its usual input and on what was once slow: its time and memory on ten times as much. */
export async function readerFindings(): Promise<Finding[]> {
  const readGrid = await breakoutFormat.loadReader();
  const file =
    (read: (name: string, bytes: Uint8Array) => unknown, text: (size: number) => string): Reading =>
    (size) => {
      const bytes = bytesOf(text(size));
      return () => read('board.csv', bytes);
    };
  const replay =
    (write: (replay: Replay) => string | null): Reading =>
    (size) => {
      const text = written(write(replayOf(size)));
      return () => readReplayText(text, () => pegFormat);
    };
  const cases: [string, number, Reading][] = [
    ['a board of pegs', 200, file(readBoard, pegLines)],
    [
      'a board under title rows',
      400,
      file(readBoard, (size) => `blue ${'1'.repeat(150)}x\n`.repeat(size) + pegLines(1)),
    ],
    [
      'a board with many columns of notes',
      3000,
      file(readBoard, (size) => `type,x,y${',notes'.repeat(size)}\n${pegLines(size / 15)}`),
    ],
    ['a board of stray quotes', 5000, file(readBoard, (size) => '"a,b\n'.repeat(size) + pegLines(1))],
    [
      'a grid under comments and titles',
      3000,
      file(readGrid, (size) => `${'# 1 1\nA title\n'.repeat(size)}111\n`),
    ],
    ['a replay', 5000, replay(writeReplay)],
    ['a replay link', 60, replay((each) => writeLink(pegFormat, each, ADDRESS))],
    ['a link of boards', 50, boardsLink],
    ['a save export', 500, saveExport],
  ];
  return cases.map(([name, size, reading]) => growthFinding(name, reading(size), reading(GROWTH * size)));
}

function growthFinding(name: string, readSmall: () => unknown, readLarge: () => unknown): Finding {
  // The small input is read ten times over, so that both trials are long enough to measure.
  const small = (): void => {
    for (let round = 0; round < GROWTH; round++) readOrRefuse(readSmall);
  };
  const large = (): void => readOrRefuse(readLarge);
  const cost = interleave({
    smallMs: () => time(small) / GROWTH,
    largeMs: () => time(large),
    smallKb: () => allocatedKb(small) / GROWTH,
    largeKb: () => allocatedKb(large),
  });
  const [slower, larger] = [cost.largeMs / cost.smallMs, cost.largeKb / cost.smallKb];
  return {
    measure: `Reading ${name}, ten times as large`,
    ours: `${cost.largeMs.toFixed(1)} ms, ${cost.largeKb.toFixed()} kB`,
    baseline: `${cost.smallMs.toFixed(1)} ms, ${cost.smallKb.toFixed()} kB`,
    result: `${slower.toFixed(1)}× the time, ${larger.toFixed(1)}× the memory`,
    target: `${MOST_COST_GROWTH}× at most`,
    isMet: Math.max(slower, larger) <= MOST_COST_GROWTH,
  };
}

function readOrRefuse(read: () => unknown): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** All that some work puts on the heap, whether or not it is collected meanwhile. */
function allocatedKb(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const kept = getHeapStatistics().used_heap_size - before;
  const freed = (profiler.stop()?.statistics ?? []).map(
    ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
  );
  return freed.reduce((sum, bytes) => sum + bytes, kept) / 1000;
}

function replayOf(shots: number): Replay<PegGameTypes> {
  const replay = new Recording(pegGame, standardSetup(pegGame, 1)).replay();
  const commands = listOf(shots, (tick) => ({
    tick,
    command: { type: 'fire' as const, aim: { x: tick % 7, y: 300 } },
  }));
  return { ...replay, commands, result: { ...replay.result, tick: shots } };
}

function boardsLink(pegs: number): () => unknown {
  const boards = [readBoard('board.csv', bytesOf(pegLines(pegs))).board];
  const link = written(writeBoardsLink({ game: pegFormat.name, mode: 'classic', boards }, ADDRESS));
  return () => readBoardsLink(link, () => pegFormat);
}

function saveExport(boards: number): () => unknown {
  const date = new Date(0).toISOString();
  const library = listOf(boards, (id) => ({
    id: `${id}`,
    game: pegFormat.name,
    name: 'Board',
    text: pegLines(20),
    date,
  }));
  const text = writeExport({
    settings: DEFAULT_SETTINGS,
    records: {},
    runs: [],
    trophies: {},
    library,
    presets: [],
    keptAside: {},
  });
  return () => readExport(parseJson(verbatim('The file'), text));
}

function written(link: string | null): string {
  if (link === null) throw new Error('The input is too large for a link.');
  return link;
}
