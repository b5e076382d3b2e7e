import { expect, test } from 'vitest';
import { ViewGestures } from '../../../src/app/features/editor/view-gestures';
import { Viewport } from '../../../src/app/features/editor/viewport';
import { blue } from '../../support/boards';
import { tools } from './peg-tools';

const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('the wheel zooms about the pointer, from 1 to 4 times, and never shows past the field', () => {
  const viewport = new Viewport();
  const gestures = new ViewGestures(viewport);
  const turn = (deltaY, at) => {
    for (let notch = 0; notch < 10; notch++) gestures.turnWheel({ deltaX: 0, deltaY, deltaMode: 0 }, at);
  };
  turn(-120, { x: 200, y: 600 });
  expect([viewport.zoom.value, viewport.toField({ x: 200, y: 600 })]).toEqual([4, near(200, 600)]);
  for (let step = 0; step < 20; step++) gestures.key('mod+arrowleft');
  expect(viewport.toField({ x: 0, y: 600 })).toEqual(near(0, 600));
  turn(120, { x: 900, y: 10 });
  expect(viewport.framing.value).toEqual({ zoom: 1, centre: { x: 512, y: 384 } });
});

test('a pinch keeps the same places under both fingers, and the finger that stays pans', () => {
  const viewport = new Viewport();
  const gestures = new ViewGestures(viewport);
  gestures.hold(1, { x: 400, y: 400 });
  gestures.hold(2, { x: 500, y: 400 });
  gestures.move(1, { x: 350, y: 400 });
  gestures.move(2, { x: 650, y: 400 });
  expect([350, 650].map((x) => viewport.toField({ x, y: 400 }))).toEqual([near(400, 400), near(500, 400)]);
  gestures.letGo(2);
  gestures.move(1, { x: 100, y: 200 });
  expect(viewport.toField({ x: 100, y: 200 })).toEqual(near(400, 400));
});

test('zoomed in, a press must be nearer, a drag may be shorter, and the next peg is brought into view', () => {
  const editing = tools(blue(100, 100), blue(900, 700)).keys('v', 's');
  expect(editing.drag([120, 100]).chosen()).toEqual([0]);
  for (let step = 0; step < 4; step++) editing.viewport.step('in', { x: 100, y: 100 });
  expect([editing.drag([120, 100]).chosen(), editing.made.stride.x]).toEqual([[], 4]);
  expect(editing.drag([100, 100], [102, 100]).places()[0]).toEqual([102, 100]);
  expect(editing.keys(']').viewport.toView({ x: 900, y: 700 })).toEqual(near(976, 720));
});
