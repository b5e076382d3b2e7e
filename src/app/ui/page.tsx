import type { JSX } from 'preact';
import type { Shell } from '../shell';
import { Hud } from './hud';
import { InterludeScreen } from './interlude-screen';
import { NoticeList } from './notice-list';
import { TitleScreen } from './title-screen';
import { Toolbar } from './toolbar';

interface Props {
  readonly shell: Shell;
  readonly canvas: HTMLCanvasElement;
}

/** The whole page: the field with the HUD around it, and whichever screen is over them. */
export function Page({ shell, canvas }: Props): JSX.Element {
  const isOnTitle = shell.isOnTitle.value;
  const interlude = shell.interlude.value;
  const holdCanvas = (field: HTMLElement | null): void => {
    if (field && !field.contains(canvas)) field.prepend(canvas);
  };
  return (
    <main class="page" data-title={isOnTitle} data-debug={shell.isDebugOpen.value}>
      <div class="stage" inert={!shell.isInPlay}>
        <Hud shell={shell} />
        <div class="field" ref={holdCanvas} role="img" aria-label="The playing field" />
        <Toolbar shell={shell} />
      </div>
      {isOnTitle && <TitleScreen shell={shell} />}
      {interlude && <InterludeScreen shell={shell} interlude={interlude} />}
      <NoticeList notices={shell.notices} />
    </main>
  );
}
