// A grey peg that cracks at the first strike and shatters at the second, taking the pegs that it can see.
const STRIKES_TO_SHATTER = 2;
const REACH = 120;

/** @type {import('shadow-bounce').Extension} */
export default {
  name: 'glass',
  pegs: [
    {
      name: 'glass',
      onStrike(game, peg) {
        if (game.count(`strikes on ${peg.id}`) < STRIKES_TO_SHATTER) return game.emit('cracked');
        game.destroy(peg.id);
        for (const { id, colour } of game.pegsInSight(peg, REACH)) if (colour !== 'grey') game.destroy(id);
      },
    },
  ],
};
