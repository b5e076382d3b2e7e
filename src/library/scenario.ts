import * as v from 'valibot';
import { pegSchema } from '../formats/shadow-bounce/schemas';
import { MOST_SHOTS } from '../formats/shadow-bounce/settings';
import type { Setup } from '../rules/contract';
import { FIELD } from '../rules/field';
import { ballById } from '../rules/shadow-bounce/balls';
import type { Board, BoardPeg } from '../rules/shadow-bounce/board';
import { BUCKET_SENSOR } from '../rules/shadow-bounce/bucket';
import type { Content } from '../rules/shadow-bounce/content';
import type { Event } from '../rules/shadow-bounce/messages';
import { modified } from '../rules/shadow-bounce/modifiers';
import { isSensorPeg, pegById } from '../rules/shadow-bounce/pegs';
import { POWERUP_SENSOR } from '../rules/shadow-bounce/powerup';
import type { PegGameTypes } from '../rules/shadow-bounce/rules';
import type { Ball, State } from '../rules/shadow-bounce/state';
import { halfSize } from '../rules/shapes';
import type { Vector } from '../rules/vector';
import { addScaled } from '../rules/vector';
import { COUNT, checked, checkedExactly, ID, oneOf, only, WHOLE } from './arguments';
import { gamesWith, openGame, RUN_OPTIONS } from './games';
import { ManualRun } from './manual-run';
import { pegSnapshot } from './snapshot';
import type { Scenario } from './types/scenario.js';

/** The kit, and what our own tests may also look into. */
export interface OpenScenario {
  readonly kit: Scenario;
  readonly state: State;
  readonly opening: readonly Event[];
  step(step: unknown): void;
}

const STRAIGHT_DOWN: Vector = { x: FIELD.width / 2, y: 400 };
/** Every strike is on top of its peg, at this speed. */
const STRIKE = { normal: { x: 0, y: -1 }, speed: 5 };
/** Plain pegs stand in rows, too far apart for a blast to reach from one to the next. */
const PLAIN_ROWS = { length: 10, first: { x: 60, y: 200 }, gap: { x: 100, y: 80 } };

const { game: _game, ...SETUP_OPTIONS } = RUN_OPTIONS;
const OPTIONS = only({
  pegs: v.optional(v.array(v.looseObject({ colour: oneOf(['blue', 'red', 'green', 'grey']) }))),
  shots: v.optional(v.pipe(WHOLE, v.minValue(1), v.maxValue(MOST_SHOTS))),
  ...SETUP_OPTIONS,
});

/** Starts a scenario from a user's options. */
export function openScenario(options: unknown = {}): OpenScenario {
  const { pegs, shots, ...given } = checked('options', OPTIONS, options);
  if (pegs && given.boards) throw new TypeError('options has both pegs and boards; expected one of them.');
  const { content, setup } = openGame({ ...given, boards: given.boards ?? [plainBoard(2), plainBoard(1)] });
  const boards = pegs ? [boardOf(pegs, content), ...setup.boards.slice(1)] : setup.boards;
  const game = gamesWith(content)['shadow-bounce'];
  // With no `game` among its options, the setup is one of Shadow Bounce.
  const { state, events } = game.rules.start({ ...setup, boards } as Setup<PegGameTypes>);
  for (const [id, { colour }] of (pegs ?? []).entries()) pegById(state, id).colour = colour;
  state.shots = shots ?? state.shots;
  return { ...kitFor(new ManualRun(game, state), content), state, opening: events };
}

function plainBoard(rows: number): Board {
  const { length, first, gap } = PLAIN_ROWS;
  const pegs = Array.from(
    { length: rows * length },
    (_, id): BoardPeg => ({
      colour: 'blue',
      shape: 'round',
      x: first.x + (id % length) * gap.x,
      y: first.y + Math.floor(id / length) * gap.y,
    }),
  );
  return { name: 'Test', pegs };
}

function boardOf(pegs: readonly { readonly colour: string }[], content: Content): Board {
  const placed = pegs.map((peg) => ({
    shape: 'round',
    ...peg,
    colour: peg.colour === 'grey' ? 'grey' : 'blue',
  }));
  return { name: 'Test', pegs: checkedExactly('options.pegs', v.array(pegSchema(content)), placed) };
}

function kitFor(run: ManualRun<PegGameTypes>, content: Content): Pick<OpenScenario, 'kit' | 'step'> {
  const { state } = run;
  const events: Event[] = [];
  const step = (happened: unknown): void => void events.push(...run.step(happened));
  const tick = (...contacts: unknown[]): void => step({ contacts });
  const leave = (touching: readonly string[]): void => {
    ballInPlay(state);
    tick(
      ...state.balls.map(({ id, at }) => ({
        kind: 'exit',
        mover: id,
        at: { x: at.x, y: FIELD.height },
        touching,
      })),
    );
  };
  const kit: Scenario = {
    get state() {
      return pegSnapshot(state, content);
    },
    send: (command) => void events.push(...run.send(command)),
    fire: (aim = STRAIGHT_DOWN) => kit.send({ type: 'fire', aim }),
    strike(peg, ball) {
      const { id, at, outline } = pegById(state, checked('peg', ID, peg));
      if (isSensorPeg(state, id))
        throw new RangeError(`Balls pass through peg ${id}; expected touch in place of strike.`);
      const { id: mover, velocity } = ballInPlay(state, ball);
      const top = addScaled(at, STRIKE.normal, halfSize(outline).y + modified(state, 'ballRadius'));
      step({
        motions: [{ id: mover, at: top, velocity }],
        contacts: [{ kind: 'strike', mover, solid: id, at: top, ...STRIKE }],
      });
    },
    touch(peg, ball) {
      const { id, at, velocity } = ballInPlay(state, ball);
      tick({ kind: 'touch', mover: id, sensor: sensorOf(state, peg), at, velocity });
    },
    leave: () => leave([]),
    leaveThroughBucket: () => leave([BUCKET_SENSOR]),
    tick,
    wait(ticks) {
      for (let left = checked('ticks', COUNT, ticks); left > 0; left--) tick();
    },
    takeEvents: () => events.splice(0),
    transcript: () => events.splice(0).map(inWords),
  };
  return { kit, step };
}

function ballInPlay(state: State, id = state.balls[0]?.id): Ball {
  if (id === undefined) throw new RangeError('There is no ball in play; expected fire to be called first.');
  return ballById(state, checked('ball', ID, id));
}

function sensorOf({ sensorPegs }: State, peg: unknown): string {
  const sensor = peg === POWERUP_SENSOR ? POWERUP_SENSOR : sensorPegs.find(({ id }) => id === peg)?.sensor;
  if (sensor) return sensor;
  throw new RangeError(
    `peg is ${String(peg)}; expected "powerup", or the id of a peg that balls pass through.`,
  );
}

function inWords(event: Event): string {
  const details = [
    'peg' in event && event.peg,
    'upgrade' in event && event.upgrade,
    event.type === 'custom' && event.name,
    'caught' in event && event.caught && 'caught',
    'fire' in event && event.fire && 'fire',
    event.type === 'turn-started' && `shots=${event.shots}`,
  ];
  return [event.type, ...details.filter((detail) => detail !== false)].join(' ');
}
