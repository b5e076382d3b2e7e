import { expect, FULL_DETAIL, test } from './fixtures';

test.use({ ...FULL_DETAIL, hasPicture: false, hasSound: true });

test('a hidden tab pauses, and comes back with no burst of ticks and no key stuck down', async ({
  game,
  page,
}) => {
  await game.start();
  await page.keyboard.down('ArrowRight');
  await game.setHidden(true);
  await game.frames(1, 60_000);
  await game.setHidden(false);
  await game.button('Resume').click();
  await game.frames(1, 60_000);
  await game.seconds(1);
  expect((await game.view()).tick).toBe(60);
  expect(await game.angleOfShot()).toBeCloseTo(0.1, 2);
});

test('a key held as the window loses the focus does not stay down', async ({ game, page }) => {
  await game.start();
  await page.keyboard.down('ArrowLeft');
  await page.evaluate("dispatchEvent(new Event('blur'))");
  await game.seconds(1);
  expect(await game.angleOfShot()).toBeCloseTo(-0.1, 2);
});

test('sound starts with the first gesture, and comes back after the browser suspends it', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.notes = 0;
    window.AudioContext = new Proxy(AudioContext, {
      construct: (Native) => window.contexts[window.contexts.push(new Native()) - 1],
    });
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...given) {
      window.notes++;
      return start.apply(this, given);
    };
  });
  const states = () => page.evaluate('contexts.map(({ state }) => state)');
  const isHeard = async () => {
    const before = await page.evaluate('notes');
    await expect.poll(() => page.evaluate('notes')).toBeGreaterThan(before);
  };
  const waves = page.waitForEvent('worker').then((worker) => worker.waitForEvent('close'));
  await game.open('');
  await waves;
  expect(await states()).toEqual([]);
  await game.button('Play Classic').click();
  await isHeard();
  await page.evaluate('contexts[0].suspend()');
  await game.fire(400, 300);
  await expect.poll(states).toEqual(['running']);
  await isHeard();
  await game.button('Pause').click();
  await expect.poll(states).toEqual(['suspended']);
  await game.button('Resume').click();
  await expect.poll(states).toEqual(['running']);
});

test('with no WebGL2, a message says so and what to do', async ({ page, site }) => {
  await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
  await page.goto(site);
  await expect(page.getByRole('dialog', { name: 'No WebGL2' })).toContainText('graphics acceleration');
});

test('on a slow device the quality steps down while game speed holds, and it can be set', async ({
  game,
  page,
}) => {
  const share = async () =>
    (await page.locator('.field canvas').getAttribute('width')) / (await game.field()).width;
  await game.start();
  await game.frames(30, 100);
  expect(await share()).toBeCloseTo(0.5, 2);
  expect((await game.view()).tick).toBe(180);
  await game.choose('Quality', 'High');
  await game.frames(16, 100);
  expect(await share()).toBeCloseTo(1, 2);
});

test('a paused game, a finished one and a title left alone ask for no frames', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.timers = [];
    window.setTimeout = (callback, delay) => {
      window.timers[delay] = callback;
      return setTimeout(callback, delay);
    };
  });
  const isIdleAfter = async (seconds) => {
    await game.seconds(seconds);
    return (await page.evaluate('testing.framesWanted()')) === 0;
  };
  await game.start();
  expect(await isIdleAfter(0.25)).toBe(false);
  await game.button('Pause').click();
  expect(await isIdleAfter(0.25)).toBe(true);
  await game.winOnePeg();
  expect(await isIdleAfter(4)).toBe(true);
  await game.button('Title screen').click();
  expect(await isIdleAfter(1.25)).toBe(false);
  await page.evaluate('timers[20_000]()');
  expect(await isIdleAfter(8)).toBe(true);
  await page.mouse.move(1, 1);
  expect(await isIdleAfter(0.25)).toBe(false);
});

test.describe(() => {
  test.use(FULL_DETAIL);

  test('a lost WebGL context is restored, with the run and the picture intact', async ({ game, page }) => {
    await game.start();
    await game.seconds(1.25);
    const points = [
      [512, 232],
      [200, 150],
      [512, 744],
      [512, 32],
    ];
    const [view, colours] = [await game.view(), await game.coloursAt(...points)];
    await page.evaluate(() => {
      window.loser = document
        .querySelector('.field canvas')
        .getContext('webgl2')
        .getExtension('WEBGL_lose_context');
      window.loser.loseContext();
    });
    await expect(page.getByRole('alert')).toContainText('The run is safe');
    await game.seconds(0.5);
    await page.evaluate('loser.restoreContext()');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await game.button('Resume').click();
    expect(await game.coloursAt(...points)).toEqual(colours);
    expect(await game.view()).toEqual(view);
  });

  test('a hundred restarts leave GPU resources and the heap flat', async ({ game, page, context }) => {
    await page.setViewportSize({ width: 400, height: 250 });
    await page.addInitScript(() => {
      window.resources = 0;
      const gl = WebGL2RenderingContext.prototype;
      for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'VertexArray']) {
        for (const [verb, change] of [
          ['create', 1],
          ['delete', -1],
        ]) {
          const call = gl[verb + kind];
          gl[verb + kind] = function (...given) {
            window.resources += change;
            return call.apply(this, given);
          };
        }
      }
    });
    await game.start();
    await game.button('Music').click();
    const device = await context.newCDPSession(page);
    const restart = async (times) => {
      await page.evaluate((count) => {
        for (let time = 0; time < count; time++) {
          document.querySelector('[aria-label="Restart"]').click();
          document.body.dispatchEvent(
            new KeyboardEvent('keydown', { code: 'Space', key: ' ', bubbles: true }),
          );
          window.shadowBounce.advance(30);
          window.testing.runFrames(1, 16);
        }
      }, times);
      await device.send('HeapProfiler.collectGarbage');
      // Counting what is still alive is exact, where the heap's size also moves with compiled code.
      const { result } = await device.send('Runtime.evaluate', { expression: 'Array.prototype' });
      const { objects } = await device.send('Runtime.queryObjects', {
        prototypeObjectId: result.objectId,
        objectGroup: 'count',
      });
      await device.send('Runtime.releaseObjectGroup', { objectGroup: 'count' });
      return { resources: await page.evaluate('resources'), arrays: Number(/\d+/.exec(objects.description)) };
    };
    // The first shot ever changes a setting and renders the whole page afresh, so it is no fair start.
    await restart(1);
    const before = await restart(10);
    const after = await restart(100);
    expect(after.resources).toBe(before.resources);
    expect(after.arrays - before.arrays).toBeLessThan(100);
  });
});
