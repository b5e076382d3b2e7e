import { render } from 'preact';
import { buildAtlas } from '../render/atlas';
import { Renderer } from '../render/renderer';
import { acceptDrops } from './board-files';
import { exposeHooks } from './debug/hooks';
import { offerDebugPanel } from './debug/offer';
import { fitCanvas } from './fit-canvas';
import { listenToKeyboard } from './input/keyboard';
import { listenToPointer } from './input/pointer';
import { readLaunch, servedBoards } from './launch';
import { Loop } from './loop';
import { Shell } from './shell';
import { NoGraphics } from './ui/no-graphics';
import { Page } from './ui/page';

async function boot(root: HTMLElement): Promise<void> {
  const query = new URLSearchParams(location.search);
  const launch = readLaunch(query);
  const shell = new Shell(launch.game);
  const boards = servedBoards(document);
  if (launch.startsAtOnce || boards.length > 0) shell.play(launch.seed, boards);
  if (launch.faults.length > 0) {
    shell.notices.post({
      topic: 'link',
      tone: 'error',
      heading: 'This link has a mistake',
      details: launch.faults,
    });
  }

  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  if (!context) {
    render(<NoGraphics />, root);
    return;
  }
  render(<Page shell={shell} canvas={canvas} />, root);
  listenToPointer(canvas, shell);
  listenToKeyboard(shell);
  acceptDrops(shell);
  if (query.has('debug')) exposeHooks(shell);

  const font = getComputedStyle(root).getPropertyValue('--display-font');
  const renderer = new Renderer(context, await buildAtlas({ sprites: launch.game.sprites, font }));
  const loop = new Loop(shell, renderer);
  fitCanvas(canvas, renderer);
  offerDebugPanel({ shell, loop, renderer, canvas });
  shell.isDebugOpen.value ||= query.has('debug');
  loop.start();
}

void boot(document.getElementById('app') ?? document.body);
