import { type Control, PAD } from '../contracts/controls';
import type { Bindings } from '../services/bindings';
import { type Direction, moveFocus, pressFocused } from './focus';
import { DEAD_ZONE, PadFilter, type PadState } from './pad-filter';
import { goBack, type InputParts, runShortcut } from './shortcuts';
import { STEPPING } from './steering';

declare global {
  interface WindowEventMap {
    /** A gamepad's button has gone down. Cancelling the event keeps the press from the game. */
    gamepadbutton: CustomEvent<number>;
  }
}

/** The buttons that work a screen, whatever they are bound to. */
export const MENU_BUTTONS: Readonly<Record<number, () => void>> = {
  [PAD.a]: pressFocused,
  [PAD.left]: () => moveFocus('left'),
  [PAD.right]: () => moveFocus('right'),
  [PAD.up]: () => moveFocus('up'),
  [PAD.down]: () => moveFocus('down'),
};

/** A stick pushed this far moves the focus, as the direction pad does. */
const MENU_PUSH = 0.6;

/** All the pads, read as one. */
interface Reading {
  readonly pressed: ReadonlySet<number>;
  /** The controls that those buttons hold in play. */
  readonly held: ReadonlySet<Control | undefined>;
  readonly pushed: Direction | null;
  readonly steering: number;
}

/** Reads gamepads once a frame, for as long as one is connected. They send no events of their own. */
export function listenToGamepads(parts: InputParts): void {
  let previous = read([], parts.bindings);
  let isPolling = false;
  const filter = new PadFilter();
  let wasInPlay = false;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const reading = read(
      pads.map((pad) => filter.read(pad)),
      parts.bindings,
    );
    respond(parts, previous, reading);
    // A stick that is held as play resumes is meant for it.
    if (reading.steering !== previous.steering || (reading.steering !== 0 && !wasInPlay))
      parts.driver.act({ type: 'steer', amount: reading.steering });
    wasInPlay = parts.screens.isInPlay.value;
    previous = reading;
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', () => {
    if (!isPolling) poll();
  });
  addEventListener('gamepaddisconnected', () => parts.runs.pause());
  poll();
}

function read(pads: readonly PadState[], bindings: Bindings): Reading {
  const pressed = new Set(
    pads.flatMap(({ buttons }) => [...buttons.keys()].filter((button) => buttons[button])),
  );
  const held = new Set([...pressed].map((button) => bindings.forButton(button)[0]));
  const axis = (index: number): number =>
    pads.map((pad) => pad.axes[index] ?? 0).find((value) => Math.abs(value) > DEAD_ZONE) ?? 0;
  const x = axis(0);
  const y = axis(1);
  const across = x < 0 ? 'left' : 'right';
  const along = y < 0 ? 'up' : 'down';
  const furthest = Math.abs(x) > Math.abs(y) ? across : along;
  // Squaring the stick's travel leaves most of it for fine control.
  const stick = Math.sign(x) * (Math.max(0, Math.abs(x) - DEAD_ZONE) / (1 - DEAD_ZONE)) ** 2;
  const pushed = Math.max(Math.abs(x), Math.abs(y)) > MENU_PUSH ? furthest : null;
  return { pressed, held, pushed, steering: stick || Number(held.has('right')) - Number(held.has('left')) };
}

function respond(parts: InputParts, before: Reading, now: Reading): void {
  const fresh = [...now.pressed].filter((button) => !before.pressed.has(button));
  if (fresh.length > 0 || now.steering !== before.steering || now.pushed !== before.pushed) {
    dispatchEvent(new Event('gamepadinput'));
  }
  const { isInPlay } = parts.screens;
  const { guard } = parts.driver;
  const counts = (button: number | 'stick', isForPlay = false): boolean =>
    guard.judge({ time: performance.now(), button: `pad ${button}`, isForPlay })();
  if (!isInPlay.value && now.pushed && now.pushed !== before.pushed && counts('stick')) moveFocus(now.pushed);
  for (const button of fresh) {
    const controls = parts.bindings.forButton(button);
    const event = new CustomEvent('gamepadbutton', { detail: button, cancelable: true });
    if (counts(button, controls[0] === 'fire') && dispatchEvent(event)) press(parts, button, controls);
  }
  if (before.held.has('fire') && !now.held.has('fire'))
    parts.driver.act({ type: 'release', isCancelled: true });
}

function press(parts: InputParts, button: number, controls: readonly Control[]): void {
  const { screens, driver, preferences } = parts;
  const isInPlay = screens.isInPlay.value;
  const [first] = controls;
  const steps = first && STEPPING[first];
  const isSwitch = first === 'fire' && preferences.settings.value.isOneSwitch;
  const workScreen = isInPlay ? undefined : MENU_BUTTONS[isSwitch ? PAD.a : button];
  if (button === PAD.b) goBack(parts);
  else if (workScreen) workScreen();
  else if (isInPlay && first === 'fire') driver.act({ type: 'press', isFinal: true });
  else if (isInPlay && steps) driver.act({ type: 'nudge', steps });
  else runShortcut(controls, parts);
}
