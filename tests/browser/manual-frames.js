/**
 * Runs in the page before its scripts. Frames then come only when a test asks, and the clock is the test's. Draw calls
 * are counted, and made only if the test `hasPicture`.
 */
export function installManualFrames(hasPicture) {
  let waiting = new Map();
  let [nextId, now] = [1, 0];
  window.requestAnimationFrame = (callback) => {
    waiting.set(nextId, callback);
    return nextId++;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  // The player takes two seconds over each press, unless the test holds the clock. Then only frames move it.
  const realNow = performance.now.bind(performance);
  let [heldAt, skipped] = [null, 0];
  performance.now = () => (heldAt ?? realNow()) + skipped;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
  const takeTime = () => {
    if (heldAt === null) skipped += 2000;
  };
  for (const type of ['pointerdown', 'keydown', 'gamepadconnected'])
    addEventListener(type, takeTime, { capture: true });

  // Closing a screen goes back in the history, which would cut short a navigation that began meanwhile.
  const go = history.go.bind(history);
  history.go = (steps) => {
    window.testing.isGoingBack = true;
    go(steps);
  };
  addEventListener('popstate', () => Object.assign(window.testing, { isGoingBack: false }));

  // A screen that slides in is at rest at once, so that no press waits for it.
  for (const type of ['animationstart', 'transitionrun'])
    addEventListener(type, ({ target }) => {
      for (const animation of target.getAnimations()) animation.finish();
    });

  window.testing = {
    holdClock() {
      [heldAt, skipped] = [realNow(), skipped + 2000];
    },
    drawCalls: 0,
    framesWanted: () => waiting.size,
    runFrames(count, milliseconds) {
      for (let frame = 0; frame < count; frame++) {
        const due = waiting;
        waiting = new Map();
        now += milliseconds;
        skipped += milliseconds;
        window.testing.drawCalls = 0;
        for (const callback of due.values()) callback(now);
      }
    },
    /** The picture's colour at field points. A WebGL canvas can be read only in the task that drew it. */
    coloursAt(points) {
      if (!hasPicture) throw new Error('A test that reads the picture needs the option hasPicture.');
      window.testing.runFrames(1, 0);
      const copy = new OffscreenCanvas(1024, 768).getContext('2d');
      copy.drawImage(document.querySelector('.field canvas'), 0, 0, 1024, 768);
      return points.map(([x, y]) => [...copy.getImageData(x, y, 1, 1).data.slice(0, 3)]);
    },
  };

  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = gl[name];
    gl[name] = function (...parameters) {
      window.testing.drawCalls++;
      if (hasPicture) draw.apply(this, parameters);
    };
  }
}
