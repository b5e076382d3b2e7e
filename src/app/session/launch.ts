import { effect } from '@preact/signals';
import { Refusal } from '../../formats/refusal';
import { readSeed } from '../../formats/seed';
import { msg } from '../../i18n/translatable';
import type { GameTypes, Setup } from '../../rules/contract';
import { checkMode } from '../../sim/registry';
import type { PageGame } from '../contracts/page-game';
import { TabRun } from '../services/storage/tab-run';
import type { Uses } from './parts';

type LaunchParts = Uses<'screens' | 'runs' | 'games' | 'notices' | 'preferences' | 'progress'>;

/** Does what the page's address and its server ask for. If they ask for nothing, it offers the game played last. */
export async function launch(parts: LaunchParts, query: URLSearchParams): Promise<void> {
  const { screens, runs, games } = parts;
  await parts.notices.attempt('link', msg('This link has a mistake'), async () => {
    const served = document.querySelector<HTMLMetaElement>('meta[name="game"]')?.content;
    const isAsked = ['game', 'mode', 'seed'].some((name) => query.has(name));
    if (!isAsked && !served) return offerLastGame(parts);
    const game = await games.load(query.get('game') ?? served ?? games.first.format.name);
    const setup = readSetup(game, query, game.format.name === served);
    const boards = game.format.name === served ? await servedBoards(game) : [];
    runs.showTitle(game);
    if (!isAsked && boards.length === 0 && !setup.tuning) return;
    const tab = new TabRun(game.format, { ...setup, boards }, games.storagePrefix);
    const mode = tab.modeToContinue(parts.progress.runs);
    effect(() => {
      const run = screens.recording;
      if (run && screens.hud.hasBegun.value) tab.remember(run);
    });
    if (mode) return void ((await runs.awaitBoards(mode)) && runs.continueSaved(mode));
    if (setup.mode && !(await runs.awaitBoards(setup.mode))) return;
    runs.play({ ...setup, boards });
    runs.offerSaved();
  });
}

async function offerLastGame({ runs, games, preferences }: LaunchParts): Promise<void> {
  const { game } = preferences.settings.value;
  if (game === undefined || game === games.first.format.name) return;
  try {
    runs.showTitle(await games.load(game));
  } catch (error) {
    // Nobody asked for that game, so the default one will do.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** `isServed` adds the tuning that `shadow-bounce play --tuning` wrote into the page, with its mode. */
function readSetup(game: PageGame, query: URLSearchParams, isServed: boolean): Partial<Setup> {
  const tag = isServed && document.querySelector<HTMLMetaElement>('meta[name="tuning"]')?.content;
  const served: Partial<Setup> = tag ? JSON.parse(decodeURIComponent(tag)) : {};
  const mode = query.get('mode') ?? served.mode;
  const seed = query.get('seed');
  checkMode(game, mode);
  return { ...served, mode, seed: seed === null ? undefined : readSeed(seed) };
}

/** The boards that `shadow-bounce play FILE...` wrote into the page. */
async function servedBoards(game: PageGame): Promise<GameTypes['board'][]> {
  const tags = [...document.querySelectorAll<HTMLMetaElement>('meta[name="board"]')];
  if (tags.length === 0) return [];
  const read = await game.format.loadReader();
  return tags.map(({ dataset, content }) => {
    const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
    return read(decodeURIComponent(dataset.file ?? ''), bytes).board;
  });
}
