import { render } from 'preact';
import { buildAtlas } from '../render/atlas';
import { Renderer } from '../render/renderer';
import { exposeHooks } from './debug/hooks';
import { offerDebugPanel } from './debug/offer';
import { Display } from './display';
import { acceptDrops } from './files/dialogs';
import { openFiles } from './files/open';
import { listenToGamepads } from './input/gamepad';
import { listenToKeyboard } from './input/keyboard';
import { listenToPointer } from './input/pointer';
import { type Launch, readLaunch, servedBoards } from './launch';
import { Loop } from './loop';
import { keepForOffline } from './offline';
import { followChallengeLinks } from './replays/load';
import { Shell } from './shell';
import { watchSurroundings } from './surroundings';
import { NoGraphics } from './ui/no-graphics';
import { Page } from './ui/page';

async function boot(root: HTMLElement): Promise<void> {
  const query = new URLSearchParams(location.search);
  const launch = readLaunch(query);
  const shell = new Shell(launch.game);
  await follow(launch, shell);
  // The hooks need no graphics, so a browser without them can still verify a replay.
  if (query.has('debug')) await exposeHooks(shell);

  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  if (!context) {
    render(<NoGraphics />, root);
    return;
  }
  watchSurroundings(shell);
  render(<Page shell={shell} canvas={canvas} />, root);
  listenToPointer(canvas, shell);
  listenToKeyboard(shell);
  listenToGamepads(shell);
  acceptDrops((files) => void openFiles(shell, files));
  followChallengeLinks(shell);

  const font = getComputedStyle(root).getPropertyValue('--display-font');
  const renderer = new Renderer(context, await buildAtlas({ sprites: launch.game.sprites, font }));
  const loop = new Loop(shell, renderer, new Display(canvas, renderer, shell));
  offerDebugPanel({ shell, loop, renderer, canvas });
  shell.isDebugOpen.value ||= query.has('debug');
  keepForOffline();
}

async function follow({ game, startsAtOnce, seed, mode, faults }: Launch, shell: Shell): Promise<void> {
  const boards = await servedBoards(document, game);
  if (startsAtOnce || boards.length > 0) {
    shell.runs.play({ seed, mode, boards });
    shell.runs.offerSaved('You have a saved run', 'Continue it');
  }
  if (faults.length > 0) {
    shell.notices.post({ topic: 'link', tone: 'error', heading: 'This link has a mistake', details: faults });
  }
}

void boot(document.getElementById('app') ?? document.body);
