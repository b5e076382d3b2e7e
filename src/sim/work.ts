/** Long work in small steps. Each step yields how far it has come, from 0 to 1. */
export type Work<Outcome> = Generator<number, Outcome>;

/** Does all of a piece of work at once, telling `onProgress` of each step. */
export function finish<Outcome>(work: Work<Outcome>, onProgress?: (progress: number) => void): Outcome {
  let step = work.next();
  for (; !step.done; step = work.next()) onProgress?.(step.value);
  return step.value;
}
