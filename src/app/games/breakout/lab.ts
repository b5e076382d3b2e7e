import { msg, type Translatable } from '../../../i18n/translatable';
import { blockById } from '../../../rules/breakout/blocks';
import type { Breakout } from '../../../rules/breakout/rules';
import type { BlockKind } from '../../../rules/breakout/state';
import type { Arcade } from '../arcade/arcade';

/** What the lab needs to know about Breakout. */
export const LAB: Arcade<Breakout>['lab'] = {
  words: {
    mover: msg('Ball'),
    numberedMover: (number) => msg('Ball {number}', { number }),
    struck: (number, speed) => msg('Block {number} at {speed} px/tick', { number, speed }),
    touched: () => msg('Touched the paddle'),
    outcome: (blocks, seconds) =>
      msg('{blocks, plural, one {# block} other {# blocks}} in {seconds} s', { blocks, seconds }),
  },
  firstThrow: { type: 'throw-ball', at: { x: 400, y: 620 }, velocity: { x: 6, y: -8 } },
  extras: [
    [msg('Drop a power-up'), { type: 'drop-powerup' }],
    [msg('Clear the level'), { type: 'clear-level' }],
  ],
  taken: (event, state) =>
    event.type === 'block-destroyed'
      ? { name: blockName(event.kind, event.block), at: blockById(state, event.block).at }
      : null,
};

function blockName(kind: BlockKind, number: number): Translatable {
  return {
    plain: msg('plain block {number}', { number }),
    power: msg('power block {number}', { number }),
    exploding: msg('exploding block {number}', { number }),
    steel: msg('steel block {number}', { number }),
    shade: msg('shade block {number}', { number }),
  }[kind];
}
