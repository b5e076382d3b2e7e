import type { State } from '../../rules/shadow-bounce/state';
import type { Vector } from '../../rules/vector';
import { ShotSearch } from '../../sim/shadow-bounce/search';
import { finish } from '../../sim/work';

/** Asks for the best shot, which is to be no worse than any in `also`. The answer is an `Outcome`. */
export interface Question {
  readonly state: State;
  readonly also: readonly Vector[];
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage(finish(new ShotSearch().best(data.state, data.also)));
});
