import { rules, start } from '../../../src/rules/shadow-bounce/rules';
import { blues, board } from '../../support/boards';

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
export const touch = (sensor, ball = 0) => ({ kind: 'touch', mover: ball, sensor });
export const exit = (ball = 0, touching = []) => ({
  kind: 'exit',
  mover: ball,
  at: { x: 300, y: 768 },
  touching,
});

/**
 * A run to play by hand, with no physics. With `pegs`, the first board has exactly those colours in its
 * first turn; otherwise the rules colour it.
 */
export function scenario({
  pegs,
  boards,
  seed = 1,
  mode,
  ruleset,
  shots,
  tuning,
}: Record<string, never> = {}) {
  const placed = pegs?.map(({ colour, ...rest }) => ({
    colour: colour === 'grey' ? 'grey' : 'blue',
    shape: 'round',
    ...rest,
  }));
  const opening = start({
    mode,
    ruleset,
    seed,
    boards: boards ?? [board(...(placed ?? blues(20))), board(...blues(10))],
  });
  const { state } = opening;
  pegs?.forEach(({ colour }, id) => {
    state.pegs[id].colour = colour;
  });
  state.shots = shots ?? state.shots;
  state.tuning = { ...state.tuning, ...tuning };

  let events = [];
  const game = {
    state,
    opening: opening.events,
    send: (command) => events.push(...rules.applyCommand(state, command)),
    fire: (aim = { x: 512, y: 400 }) => game.send({ type: 'fire', aim }),
    step(step) {
      rules.advance(state);
      events.push(...rules.resolve(state, { motions: [], contacts: [], ...step }));
    },
    tick: (...contacts) => game.step({ contacts }),
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) game.tick();
    },
    moveBall: (id, point) => game.step({ motions: [{ id, at: point, velocity: UP }] }),
    leave: () => game.tick(...state.balls.map(({ id }) => exit(id))),
    leaveThroughBucket: () => game.tick(...state.balls.map(({ id }) => exit(id, ['bucket']))),
    missTurn() {
      game.fire();
      game.leave();
    },
    fireBall() {
      game.send({ type: 'force-powerup' });
      game.fire();
      game.tick(touch('powerup', state.balls[0].id));
      game.takeEvents();
    },
    standing: (colour) =>
      state.pegs.filter((peg) => peg.standing && peg.colour === colour).map(({ id }) => id),
    bodies: () => rules.bodies(state),
    status: () => rules.status(state),
    /** The events since they were last taken. */
    takeEvents() {
      const taken = events;
      events = [];
      return taken;
    },
    transcript: () => game.takeEvents().map(inWords),
  };
  return game;
}

function inWords(event) {
  const details = [
    event.peg,
    event.caught ? 'caught' : undefined,
    event.fire ? 'fire' : undefined,
    event.type === 'turn-started' ? `shots=${event.shots}` : undefined,
  ];
  return [event.type, ...details.filter((detail) => detail !== undefined)].join(' ');
}
