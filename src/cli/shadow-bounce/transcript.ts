import type { Event } from '../../rules/shadow-bounce/messages';

/** An event in words, or null for one that would only clutter a transcript. */
export function describeEvent(event: Event): string | null {
  switch (event.type) {
    case 'turn-started': {
      const reds = event.pegs.filter(({ colour }) => colour === 'red').length;
      return `Board ${event.board + 1}, turn ${event.turn}. Shots: ${event.shots}, reds: ${reds}`;
    }
    case 'shot-fired':
      return `Ball ${event.ball} is fired`;
    case 'peg-struck':
      return `Ball ${event.ball} strikes peg ${event.peg}`;
    case 'wall-struck':
      return null;
    case 'blast':
      return `Ball ${event.ball} sets off a blast at peg ${event.peg}`;
    case 'peg-destroyed':
      return `Peg ${event.peg} (${event.colour}) is destroyed for ${event.points} points`;
    case 'ball-added':
      return `Ball ${event.ball} bursts from the green peg`;
    case 'powerup-taken':
      return `Ball ${event.ball} takes the powerup and catches fire`;
    case 'ball-released':
      return `Ball ${event.ball} is stuck, and now passes through grey pegs`;
    case 'ball-left':
      return `Ball ${event.ball} ${event.caught ? 'lands in the bucket and earns a shot' : 'falls out'}`;
    case 'bumped':
      return `Bumper ${event.peg} kicks ball ${event.ball}`;
    case 'teleported':
      return `Ball ${event.ball} goes into portal ${event.from} and out of portal ${event.to}`;
    case 'power-released':
      return `The green peg releases its power: ${event.power}`;
    case 'style-shot':
      return `A style shot, for ${event.points} points: ${event.style}`;
    case 'free-shot':
      return 'The turn has scored enough for a free shot';
    case 'last-red':
      return 'The last red peg is out, and the slots open';
    case 'slot-scored':
      return `Ball ${event.ball} falls into a slot worth ${event.points} points`;
    case 'board-cleared':
      return `Board ${event.board + 1} is cleared`;
    case 'run-won':
      return `The run is won, with ${event.bonus} points for unused shots`;
    case 'run-lost':
      return 'The run is lost: no shots are left';
  }
}
