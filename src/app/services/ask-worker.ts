import { msg, type Translatable } from '../../i18n/translatable';
import type { Question } from './worker';

/** Puts a question to a new worker, which the caller must end. A worker that has been ended says no more. */
export function ask<Answer>(
  question: Question,
  onAnswer: (answer: Answer) => void,
  onFailure: (advice: Translatable) => void,
): Worker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => onAnswer(data));
  worker.addEventListener('error', () => onFailure(msg('Check the connection, and reload the page.')));
  worker.postMessage(question);
  return worker;
}
