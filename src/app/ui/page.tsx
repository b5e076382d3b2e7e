import type { JSX } from 'preact';
import { msg } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import { CONTROLS } from '../contracts/controls';
import type { ChoiceHost, Intermission } from '../contracts/hud';
import type { Parts, Uses } from '../session/parts';
import type { Menu } from '../session/screen-stack';
import { Hud } from './hud';
import { ActionBar } from './hud-actions';
import { IntermissionScreen } from './intermission-screen';
import { InventoryScreen } from './inventory';
import { NoticeList } from './notice-list';
import { onDemand } from './on-demand-screen';
import { PauseScreen } from './pause-screen';
import { TaskScreen } from './task-screen';
import { TitleScreen } from './title-screen';
import { Toolbar } from './toolbar';
import { TrackPad } from './track-pad';
import { useDelayed } from './use-delayed';
import { useFocusReturn } from './use-focus-return';
import { litButton } from './use-scanning';

interface AreaProps
  extends Uses<'screens' | 'driver' | 'runs' | 'saver' | 'notices' | 'preferences' | 'speaker' | 'bindings'> {
  holdCanvas(field: HTMLElement | null): void;
}

const MENUS: Readonly<Record<Menu & string, (props: Parts) => JSX.Element>> = {
  pause: PauseScreen,
  help: onDemand(msg('Help'), async () => (await import('./help-screen')).HelpScreen),
  settings: onDemand(msg('Settings'), async () => (await import('./settings-screen')).SettingsScreen),
  controls: onDemand(msg('Controls'), async ({ games }) => {
    const [{ ControlsScreen }, all] = await Promise.all([import('./controls-screen'), games.loadAll()]);
    return (parts) => <ControlsScreen {...parts} allGames={all} />;
  }),
  scores: onDemand(msg('Records'), async () => (await import('./scores-screen')).ScoresScreen),
  inventory: InventoryScreen,
};

/** The whole page: the field with the HUD around it, and whichever screen is over them. */
export function Page({ canvas, ...parts }: Parts & { readonly canvas: HTMLCanvasElement }): JSX.Element {
  const { screens, notices } = parts;
  const holdCanvas = (field: HTMLElement | null): void => {
    if (field && !field.contains(canvas)) field.prepend(canvas);
  };
  const editor = screens.editor.value;
  // One switch can only press the main button, so that keeps the focus.
  useFocusReturn(screens, !parts.preferences.settings.value.isOneSwitch);
  return (
    <main
      class="page"
      data-title={screens.isOnTitle.value}
      data-replaying={screens.playback.value !== null}
      data-lab={parts.isLabOpen.value}
      onClickCapture={({ target }) => answerClick(parts, target)}
    >
      <div class="view">
        {editor && screens.isEditing.value ? (
          editor.view(holdCanvas)
        ) : (
          <PlayArea {...parts} holdCanvas={holdCanvas} />
        )}
        <TopScreen {...parts} />
      </div>
      {screens.playback.value?.controls?.()}
      <NoticeList notices={notices} />
      <p class="unseen" role="status">
        {notices.announcement}
      </p>
    </main>
  );
}

function PlayArea({ holdCanvas, ...parts }: AreaProps): JSX.Element {
  const { screens } = parts;
  const isOutOfPlay = !screens.isInPlay.value;
  // Turning inert restyles the whole HUD. With the layout of a result screen, that is too much for one task.
  const isInert = useDelayed(isOutOfPlay) || (isOutOfPlay && !screens.shownIntermission);
  return (
    <div class="stage" inert={isInert}>
      <h1 class="unseen">{screens.game.title}</h1>
      {!screens.isOnTitle.value && <Hud {...parts} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the field takes keys, so Tab must be able to return to it. */}
      <div class="field" ref={holdCanvas} role="application" aria-label={t('The playing field')} tabIndex={0}>
        <Overlay screens={screens} />
        <Captions {...parts} />
      </div>
      {screens.game.hasTrackPad && <TrackPad {...parts} />}
      <ActionBar {...parts} />
      <Toolbar {...parts} />
    </div>
  );
}

function Overlay({ screens }: Uses<'screens'>): JSX.Element | null {
  return screens.hud.overlay.value?.draw() ?? null;
}

function Captions({ screens, driver, bindings }: Uses<'screens' | 'driver' | 'bindings'>): JSX.Element {
  const { game, hud } = screens;
  const { hasBegun, caption, callout } = hud;
  const isTouch = bindings.device === 'touch';
  const hint = !hasBegun.value && (isTouch ? t(game.touchHint) : game.keyHint?.(bindings));
  const count = driver.countdown.count.value;
  return (
    <>
      <div class="captions" style={{ '--caption-lift': `${game.captionLift}%` }}>
        {hint && <p class={isTouch ? 'caption touch-hint' : 'caption key-hint'}>{hint}</p>}
        {caption.value && <p class="caption">{caption}</p>}
      </div>
      {callout.value && (
        <p key={callout.value} class="callout">
          {callout.value}
        </p>
      )}
      {count > 0 && (
        <p key={count} class="countdown" role="timer">
          {count}
        </p>
      )}
    </>
  );
}

function TopScreen(parts: Parts): JSX.Element | null {
  const { screens } = parts;
  const task = parts.tasks.current.value;
  const menu = screens.menu.value;
  const intermission = screens.shownIntermission;
  if (task) return <TaskScreen task={task} />;
  if (menu) {
    const Chosen = typeof menu === 'string' ? MENUS[menu] : menu;
    return <Chosen {...parts} />;
  }
  if (screens.isOnTitle.value && !screens.isEditing.value) return <TitleScreen {...parts} />;
  if (!intermission) return null;
  return (
    intermission.choice?.draw(choiceHost(parts, intermission)) ?? (
      <IntermissionScreen {...parts} intermission={intermission} />
    )
  );
}

function choiceHost(
  {
    screens,
    driver,
    notices,
    preferences,
    bindings,
  }: Uses<'screens' | 'driver' | 'notices' | 'preferences' | 'bindings'>,
  intermission: Intermission,
): ChoiceHost {
  const { isOneSwitch } = preferences.settings.value;
  return {
    isOneSwitch,
    isKeyTaken: (key) =>
      bindings
        .forKey(key)
        .some((control) => CONTROLS[control].reach !== 'play' || (isOneSwitch && control === 'fire')),
    send: (command) => screens.shownIntermission === intermission && driver.send(command),
    announce: (text) => notices.announce(text),
    openInventory: () => screens.open('inventory'),
  };
}

/** Buttons click. A click anywhere presses the lit or main button of a screen that allows it, and of any with one switch. */
function answerClick(
  { screens, preferences, speaker }: Uses<'screens' | 'preferences' | 'speaker'>,
  target: EventTarget | null,
): void {
  if (!(target instanceof Element)) return;
  const isAnywhereEnough =
    preferences.settings.value.isOneSwitch || screens.shownIntermission?.yieldsToAnything;
  if (target.closest('button')) speaker.play({ name: 'click' });
  else if (isAnywhereEnough && !target.closest('input, label')) {
    const screen = target.closest('.screen');
    if (screen) (litButton() ?? screen.querySelector<HTMLElement>('.main'))?.click();
  }
}
