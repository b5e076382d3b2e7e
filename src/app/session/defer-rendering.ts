import { options } from 'preact';

/** Does some work, and leaves the rendering of any component that it changes to a task of its own. */
export function withRenderingDeferred(work: () => void): void {
  const before = options.debounceRendering;
  options.debounceRendering = inNextTask;
  try {
    work();
  } finally {
    options.debounceRendering = before;
  }
}

function inNextTask(render: () => void): void {
  setTimeout(render);
}
