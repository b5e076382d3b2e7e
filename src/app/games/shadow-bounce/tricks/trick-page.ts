// All that the page fetches for the trick shots.

export { trickProgression } from './progression';
export { Puzzle } from './puzzle';
export { statedAim } from './words';
