import { FIELD } from '../../field';
import { award } from '../../run-state';
import { distance, type Vector } from '../../vector';
import type { Event } from '../messages';
import { isDestructible, pegById } from '../pegs';
import { scoringOf } from '../rulesets';
import type { Peg, State } from '../state';
import type { Meeting, Style } from '../tally';

const LONG_SHOT_PIXELS = 300;
const OFF_THE_WALL_PIXELS = 150;
const TRICK_REFLECTIONS = 2;
const SLIDE = { bricks: 6, mostTicksBetween: 12 };
const FLOOR: Vector = { x: FIELD.width / 2, y: FIELD.height };
const PINBALL_BUMPS = 3;
const CHAIN_LANTERNS = 5;

/** Keeps the turn's tally up to date with an event, and scores the style shots that it completes. */
export function judgeStyle(state: State, event: Event): Event[] {
  const { tally } = state;
  switch (event.type) {
    case 'wall-struck':
      return meet(state, event.ball, { what: 'wall', at: { x: event.x, y: event.y }, bricks: 0 });
    case 'teleported':
      return meet(state, event.ball, { what: 'portal', at: pegById(state, event.to).at, bricks: 0 });
    case 'peg-struck':
      return strike(state, pegById(state, event.peg), event.ball);
    case 'peg-destroyed':
      if (event.colour === 'red') tally.reds += 1;
      return [
        ...score(state, 'red-rush', tally.reds === scoringOf(state).rushReds, pegById(state, event.peg).at),
        ...judgeChain(state, event.peg),
      ];
    case 'lantern-flashed':
      tally.flashes += 1;
      return judgeChain(state, event.peg);
    case 'beam-cast':
      return score(
        state,
        'trick-of-the-light',
        event.path.slice(1, -1).length >= TRICK_REFLECTIONS,
        pegById(state, event.peg).at,
      );
    case 'bumped':
      tally.bumps += 1;
      return score(state, 'pinball', tally.bumps === PINBALL_BUMPS, pegById(state, event.peg).at);
    case 'ball-left':
      return score(state, 'pocket', event.caught && tally.pegs === 1, { ...FLOOR, x: event.x });
    case 'last-red':
      return score(state, 'last-gasp', state.shots === 0, state.balls[0]?.at ?? FLOOR);
    default:
      return [];
  }
}

/** Lit lanterns with nothing left near them flash too, and that earns nothing. */
function judgeChain(state: State, peg: number): Event[] {
  const { flashes, pegs } = state.tally;
  return score(state, 'chain-reaction', flashes >= CHAIN_LANTERNS && pegs > 0, pegById(state, peg).at);
}

function strike(state: State, peg: Peg, ball: number): Event[] {
  const { at } = peg;
  const last = state.tally.meetings[ball];
  const isRunning = last !== undefined && state.tick - last.tick <= SLIDE.mostTicksBetween;
  const isBrick = peg.shape !== 'round' && isDestructible(peg);
  const bricks = isBrick ? 1 + (isRunning ? last.bricks : 0) : 0;
  const isRedAfter = (what: Meeting['what'], pixels: number): boolean =>
    peg.colour === 'red' && last?.what === what && distance(last.at, at) >= pixels;
  meet(state, ball, { what: isDestructible(peg) ? 'peg' : 'grey', at, bricks });
  return [
    ...score(state, 'long-shot', isRedAfter('peg', LONG_SHOT_PIXELS), at),
    ...score(state, 'off-the-wall', isRedAfter('wall', OFF_THE_WALL_PIXELS), at),
    ...score(state, 'looking-glass', isRedAfter('portal', 0), at),
    ...score(state, 'slide', bricks === SLIDE.bricks, at),
  ];
}

function meet(state: State, ball: number, meeting: Omit<Meeting, 'tick'>): Event[] {
  state.tally.meetings = { ...state.tally.meetings, [ball]: { ...meeting, tick: state.tick } };
  return [];
}

function score(state: State, style: Style, isMade: boolean, { x, y }: Vector): Event[] {
  const points = scoringOf(state).styles[style];
  if (!isMade || points === undefined || state.tally.styles.includes(style)) return [];
  state.tally.styles = [...state.tally.styles, style];
  return [{ type: 'style-shot', style, points: award(state, points), x, y }];
}
