import { Refusal, refuse } from '../formats/refusal';
import { checkBoardSize } from '../formats/text';
import type { BoardFile } from './game';
import { freshSeed, type Shell } from './shell';

const TOPIC = 'boards';
const MOST_WARNINGS_SHOWN = 20;

/** Plays a player's boards in the order of their names. If any is refused, the current run goes on. */
export async function playBoardFiles(shell: Shell, chosen: readonly File[]): Promise<void> {
  if (chosen.length === 0) return;
  const files: BoardFile[] = [];
  const warnings: string[] = [];
  const faults: string[] = [];
  for (const each of chosen.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
    try {
      const file = await readFile(each);
      warnings.push(...shell.game.check(file));
      files.push(file);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(...error.faults);
    }
  }
  if (faults.length > 0) {
    shell.notices.post({ topic: TOPIC, tone: 'error', heading: 'No boards were loaded', details: faults });
    return;
  }
  shell.play(freshSeed(), files);
  reportWarnings(shell, warnings);
}

/** Opens the browser's file picker, and gives what the player chooses. */
export function pickFiles(accept: string, onPick: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple: true });
  input.addEventListener('change', () => onPick([...(input.files ?? [])]));
  input.click();
}

/** Lets the player pick boards to play. */
export function pickBoards(shell: Shell): void {
  pickFiles('.csv,.tsv,.txt,text/csv,text/plain', (files) => void playBoardFiles(shell, files));
}

/** Plays files dropped anywhere on the page, which shows that it is ready for them while they hover. */
export function acceptDrops(shell: Shell): void {
  const showReady = (isReady: boolean): boolean => document.body.classList.toggle('awaiting-drop', isReady);
  addEventListener('dragover', (event) => {
    event.preventDefault();
    showReady(event.dataTransfer?.types.includes('Files') ?? false);
  });
  addEventListener('dragleave', () => showReady(false));
  addEventListener('drop', (event) => {
    event.preventDefault();
    showReady(false);
    void playBoardFiles(shell, [...(event.dataTransfer?.files ?? [])]);
  });
}

async function readFile(file: File): Promise<BoardFile> {
  checkBoardSize(file.name, file.size);
  const contents = await file.arrayBuffer().catch(() => {
    throw refuse(file.name, [{ message: 'it could not be read; expected a file, not a folder.' }]);
  });
  return { name: file.name, bytes: new Uint8Array(contents) };
}

function reportWarnings(shell: Shell, warnings: readonly string[]): void {
  shell.notices.dismiss(TOPIC);
  if (warnings.length === 0) return;
  const details = warnings.slice(0, MOST_WARNINGS_SHOWN);
  if (warnings.length > details.length) details.push(`…and ${warnings.length - details.length} more.`);
  shell.notices.post({ topic: TOPIC, tone: 'note', heading: 'Loaded, with warnings', details });
}
