import type { Event } from '../../rules/invaders/messages';

/** An event in words, or null for one that would only clutter a transcript. */
export function describeEvent(event: Event): string | null {
  switch (event.type) {
    case 'wave-started':
      return `Wave ${event.wave + 1}. Lives: ${event.lives}, aliens: ${event.aliens}`;
    case 'stepped-down':
      return 'The formation steps down';
    case 'shot-fired':
      return 'The ship fires';
    case 'shot-missed':
      return 'The shot leaves the field';
    case 'alien-destroyed':
      return `Alien ${event.alien} is destroyed`;
    case 'bunker-struck':
      return 'A bunker crumbles';
    case 'icon-appeared':
      return 'The level-up icon appears';
    case 'gun-upgraded':
      return 'The gun is upgraded';
    case 'saucer-appeared':
      return 'A saucer appears';
    case 'saucer-destroyed':
      return `The saucer is destroyed for ${event.points} points`;
    case 'life-lost':
      return `A bomb takes a life, which leaves ${event.lives}`;
    case 'wave-cleared':
      return `Wave ${event.wave + 1} is cleared`;
    case 'run-won':
      return 'The run is won';
    case 'run-lost':
      return `The run is lost: ${event.landed ? 'the aliens have landed' : 'no lives are left'}`;
    case 'beat':
    case 'bomb-dropped':
    case 'bomb-landed':
      return null;
  }
}
