import { render } from 'preact';
import { Renderer } from '../render/renderer';
import { acceptFilesAndLinks, assemble } from './assemble';
import { offerLab } from './features/lab/load';
import { storagePrefix } from './features/published/storage-prefix';
import { followBackButton } from './input/back-button';
import { hideComposingKeys } from './input/composition';
import { watchDevices } from './input/devices';
import { guardEvents } from './input/guard-events';
import { listenToKeyboard } from './input/keyboard';
import { offerGamepads, offerMouseCapture } from './input/on-demand';
import { listenToPointer } from './input/pointer';
import { closeTopScreen } from './input/shortcuts';
import { GAMES } from './registry';
import { fetched } from './services/fetched';
import { startLanguage } from './services/languages';
import { keepForOffline } from './services/offline';
import { peekLanguage } from './services/storage/preferences';
import { Display } from './session/display';
import type { GameList } from './session/game-list';
import { launch } from './session/launch';
import { Loop } from './session/loop';
import { watchSurroundings } from './session/surroundings';
import { NoGraphics } from './ui/no-graphics';
import { offerMagnifier } from './ui/offer-magnifier';
import { Page } from './ui/page';
import { warmUpScreens } from './ui/warm-up';

/** Long enough for the first frames to go first. */
const WARM_UP_DELAY_MILLISECONDS = 300;
const NO_LANGUAGE = 'The game could not be fetched. Check the connection, and reload the page.';

/** Every game, or in an exported site only its own. If that cannot be had, the page says why and goes no further. */
async function listGames(root: HTMLElement, set: string | undefined): Promise<GameList> {
  if (!set) return GAMES;
  try {
    return await (await fetched(import('./features/published/published-game'))).listPublished(GAMES, set);
  } catch (error) {
    root.textContent = (error as Error).message;
    throw error;
  }
}

async function boot(root: HTMLElement): Promise<void> {
  const query = new URLSearchParams(location.search);
  const set = document.getElementById('board-set')?.textContent;
  const stored = peekLanguage(() => set && storagePrefix(JSON.parse(set), location.pathname));
  if (!(await startLanguage(stored))) {
    root.textContent = NO_LANGUAGE;
    return;
  }
  const parts = assemble(await listGames(root, set));
  await launch(parts, query);
  // The hooks need no graphics, so a browser without them can still verify a replay.
  if (query.has('debug')) await (await fetched(import('./features/debug-hooks'))).exposeHooks(parts);

  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  if (!context) {
    render(<NoGraphics />, root);
    return;
  }
  watchSurroundings(parts);
  render(<Page {...parts} canvas={canvas} />, root);
  hideComposingKeys();
  watchDevices(parts.bindings);
  guardEvents(parts);
  listenToPointer(canvas, parts);
  listenToKeyboard(parts);
  offerGamepads(parts);
  offerMouseCapture(canvas, parts);

  followBackButton({ depth: () => parts.screens.depth.value, closeTop: () => closeTopScreen(parts) });
  acceptFilesAndLinks(parts);

  const font = getComputedStyle(root).getPropertyValue('--display-font');
  const renderer = new Renderer(context, font);
  await renderer.load(parts.screens.game.sprites);
  const loop = new Loop(parts, renderer, new Display(canvas, renderer, parts));
  offerMagnifier(canvas, loop.cost, parts);
  offerLab({ ...parts, loop, renderer, canvas });
  parts.isLabOpen.value ||= query.has('debug');
  parts.speaker.prepare();
  keepForOffline();
  setTimeout(() => warmUpScreens(root), WARM_UP_DELAY_MILLISECONDS);
}

void boot(document.getElementById('app') ?? document.body);
