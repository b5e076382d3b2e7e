import type { Event } from '../../rules/shadow-bounce/messages';
import type { EventTable } from '../../rules/tables';

/** Each event in words, or null for one that would only clutter a transcript. */
export const TRANSCRIPT: EventTable<Event, string | null> = {
  'turn-started': ({ pegs, board, turn, shots }) => {
    const reds = pegs.filter(({ colour }) => colour === 'red').length;
    return `Board ${board + 1}, turn ${turn}. Shots: ${shots}, reds: ${reds}`;
  },
  'shot-fired': ({ ball }) => `Ball ${ball} is fired`,
  'peg-struck': ({ ball, peg }) => `Ball ${ball} strikes peg ${peg}`,
  'wall-struck': () => null,
  blast: ({ ball, peg }) => `Ball ${ball} sets off a blast at peg ${peg}`,
  'peg-destroyed': ({ peg, colour, points }) => `Peg ${peg} (${colour}) is destroyed for ${points} points`,
  'lantern-flashed': ({ peg }) => `Lantern ${peg} flashes`,
  'beam-cast': ({ peg }) => `Prism ${peg} casts a beam`,
  'shade-lifted': ({ peg }) => `Light lifts shade ${peg}`,
  'ball-added': ({ ball }) => `Ball ${ball} bursts from the green peg`,
  'powerup-taken': ({ ball }) => `Ball ${ball} takes the powerup and catches fire`,
  'ball-released': ({ ball }) => `Ball ${ball} is stuck, and now passes through grey pegs`,
  'ball-left': ({ ball, caught, winsNoShot }) =>
    `Ball ${ball} ${caught ? `lands in the bucket${winsNoShot ? '' : ' and earns a shot'}` : 'falls out'}`,
  bumped: ({ peg, ball }) => `Bumper ${peg} kicks ball ${ball}`,
  teleported: ({ ball, from, to }) => `Ball ${ball} goes into portal ${from} and out of portal ${to}`,
  'power-released': ({ power }) => `The green peg releases its power: ${power}`,
  'style-shot': ({ points, style }) => `A style shot, for ${points} points: ${style}`,
  'free-shot': () => 'The turn has scored enough for a free shot',
  'last-red': () => 'The last red peg is out, and the slots open',
  'slot-scored': ({ ball, points }) => `Ball ${ball} falls into a slot worth ${points} points`,
  'beam-fired': () => 'A beam is fired',
  'light-burst': () => 'Light bursts out',
  'peg-cracked': ({ peg }) => `Peg ${peg} cracks`,
  'lantern-added': ({ peg }) => `Lantern ${peg} appears`,
  'upgrades-offered': ({ upgrades }) => `On offer: ${upgrades.join(', ')}`,
  'upgrade-picked': ({ upgrade }) => `The pick is ${upgrade}`,
  'upgrade-acted': ({ upgrade }) => `The upgrade ${upgrade} acts`,
  'shot-scored': ({ points, multiplier }) => `The shot scores ${points} points, times ${multiplier}`,
  custom: ({ name }) => `An extension reports: ${name}`,
  'board-cleared': ({ board }) => `Board ${board + 1} is cleared`,
  'run-won': ({ bonus }) => `The run is won, with ${bonus} points for unused shots`,
  'run-lost': () => 'The run is lost: no shots are left',
};
