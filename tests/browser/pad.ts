import { PAD } from '../../src/app/contracts/controls';

/** A gamepad whose buttons, named as in `PAD`, and stick the test works. */
export function padOf(game) {
  const hold = async (button, axes = [0, 0]) => {
    await game.page.evaluate(
      ([held, sticks]) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === held }));
        navigator.getGamepads = () => [null, { buttons, axes: sticks }];
        dispatchEvent(new Event('gamepadconnected'));
      },
      [PAD[button], axes],
    );
    await game.frames(1, 0);
  };
  const tap = async (...buttons) => {
    for (const button of buttons) {
      await hold(button);
      await hold(null);
    }
  };
  return { hold, tap };
}
