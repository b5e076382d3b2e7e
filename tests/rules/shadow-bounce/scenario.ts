import { openScenario } from '../../../src/library/scenario';
import { rules } from '../../../src/rules/shadow-bounce/rules';

export const at = (colour, x, y) => ({ colour, x, y });

const UP = { x: 0, y: -1 };

export const strike = (peg, ball = 0) => ({
  kind: 'strike',
  mover: ball,
  solid: peg,
  at: UP,
  normal: UP,
  speed: 5,
});
export const touch = (sensor, ball = 0) => ({ kind: 'touch', mover: ball, sensor, at: UP, velocity: UP });
export const exit = (ball = 0, touching = []) => ({
  kind: 'exit',
  mover: ball,
  at: { x: 300, y: 768 },
  touching,
});

/** The kit of `shadow-bounce/testing`, with the rules' own state in place of its snapshot, and some common moments of play. */
export function scenario(options = {}) {
  const { kit, state, opening, step } = openScenario(options);
  return {
    ...kit,
    state,
    opening,
    step,
    moveBall: (id, point) => step({ motions: [{ id, at: point, velocity: UP }] }),
    missTurn() {
      kit.fire();
      kit.leave();
    },
    fireBall() {
      kit.send({ type: 'force-powerup' });
      kit.fire();
      kit.touch('powerup');
      kit.takeEvents();
    },
    standing: (colour) => kit.state.pegs.filter((peg) => peg.colour === colour).map(({ id }) => id),
    bodies: () => rules.bodies(state),
    status: () => kit.state.status,
  };
}
