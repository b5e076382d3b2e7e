import { PAD } from '../../src/app/contracts/controls';

/** A gamepad whose buttons, named as in `PAD`, and stick the test works. */
export function padOf(game) {
  const hold = async (button, axes = [0, 0]) => {
    await game.page.evaluate(
      async ([held, sticks]) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === held }));
        const isFirst = !Object.hasOwn(navigator, 'getGamepads');
        const read = new Promise((resolve) => {
          navigator.getGamepads = () => {
            resolve();
            return [null, { buttons, axes: sticks }];
          };
        });
        dispatchEvent(new Event('gamepadconnected'));
        // The page fetches what reads a pad as the first one connects.
        if (isFirst) await read;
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
