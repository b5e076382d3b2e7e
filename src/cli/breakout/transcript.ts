import type { Event } from '../../rules/breakout/messages';

/** An event in words, or null for one that would only clutter a transcript. */
export function describeEvent(event: Event): string | null {
  switch (event.type) {
    case 'level-started':
      return `Level ${event.level + 1}. Lives: ${event.lives}, blocks: ${event.blocks}`;
    case 'ball-launched':
      return `Ball ${event.ball} is launched`;
    case 'paddle-struck':
      return `The paddle ${event.caught ? 'catches' : 'returns'} ball ${event.ball}`;
    case 'block-damaged':
      return `Block ${event.block} is down to ${event.health} (${event.cause})`;
    case 'block-destroyed':
      return `Block ${event.block} is destroyed (${event.cause}) for ${event.points} points`;
    case 'explosion':
      return `Block ${event.block} explodes`;
    case 'blast':
      return `Ball ${event.ball} sets off a blast at block ${event.block}`;
    case 'spark':
      return `A spark jumps from ball ${event.ball} to block ${event.block}`;
    case 'powerup-dropped':
      return `A power-up falls: ${event.power}`;
    case 'powerup-taken':
      return `The paddle collects a power-up: ${event.power}`;
    case 'powerup-ended':
      return `A power-up ends: ${event.power}`;
    case 'ball-added':
      return `Ball ${event.ball} joins in`;
    case 'ball-released':
      return `Ball ${event.ball} is trapped, and now passes through steel`;
    case 'ball-left':
      return `Ball ${event.ball} falls out`;
    case 'life-lost':
      return `A life is lost, which leaves ${event.lives}`;
    case 'level-cleared':
      return `Level ${event.level + 1} is cleared, for ${event.bonus} points`;
    case 'run-won':
      return `The run is won, with ${event.bonus} points for the lives left`;
    case 'run-lost':
      return 'The run is lost: no lives are left';
    case 'wall-struck':
    case 'steel-struck':
    case 'lasers-fired':
      return null;
  }
}
