/** Runs in the page before its scripts. Frames then come only when a test asks, and draw calls are counted. */
export function installManualFrames() {
  let waiting = new Map();
  let [nextId, now] = [1, 0];
  window.requestAnimationFrame = (callback) => {
    waiting.set(nextId, callback);
    return nextId++;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  window.testing = {
    drawCalls: 0,
    framesWanted: () => waiting.size,
    runFrames(count, milliseconds) {
      for (let frame = 0; frame < count; frame++) {
        const due = waiting;
        waiting = new Map();
        now += milliseconds;
        window.testing.drawCalls = 0;
        for (const callback of due.values()) callback(now);
      }
    },
    /** The picture's colour at field points. A WebGL canvas can be read only in the task that drew it. */
    coloursAt(points) {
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
      return draw.apply(this, parameters);
    };
  }
}
