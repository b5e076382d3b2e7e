import { currentBoard } from '../../run-state';
import type { Board } from '../board';
import type { Event, ModeCommand } from '../messages';
import { land, startFinale } from '../modes/adventure';
import type { Mode } from '../modes/mode';
import { night } from '../modes/night';
import { followBricks } from '../modes/slides';
import type { State } from '../state';
import { clearBoard, nextTurn } from '../turns';
import { answerEvent } from './acts';
import { boardFor, startBoard } from './board-setup';
import { levelNumbered, refillOf } from './levels';
import { FRESH_SHOT, HOURS, nightOf, updateNight } from './night';
import { addUpgrade, makeOffer, pickUpgrade, rerollOffer } from './offers';
import { noteStrike, payShot, settleShot } from './shot';

/** Stands for a board until its hour comes, so that each is generated between boards, and only if it is reached. */
const BOARD_TO_COME: Board = { name: '', pegs: [] };

/** Twelve generated boards on one stock of shots, with an upgrade after each. */
export const nightMode: Mode = {
  ...night,
  startRun(state) {
    const givenBoards = state.boards;
    if (givenBoards.length === 0) state.boards = Array.from({ length: HOURS }, () => BOARD_TO_COME);
    state.night = {
      level: 1,
      givenBoards,
      upgrades: [],
      rerolls: 0,
      passedOver: [],
      placedBy: {},
      shot: FRESH_SHOT,
      lastShot: FRESH_SHOT,
      bestShot: 0,
      earnings: {},
    };
  },
  boardFor,
  startBoard,
  applyCommand,
  beforeStrike(state, peg, ball, rebound) {
    noteStrike(state, peg, ball, rebound);
    followBricks(state, peg, ball, rebound);
  },
  onEvent: answerEvent,
  eventsPerTick: 16,
  afterContact(state, caused) {
    const events = [...caused, ...payShot(state), ...startFinale(state, caused)];
    return events.flatMap((event) => [event, ...land(state, event)]);
  },
  // With a dozen balls in a shot, a shot for each catch would be a run with no end.
  paysForCatch: ({ tally }) => !tally.hasCatch,
  endTurn: (state) => [settleShot(state), ...(state.isFinale ? endBoard(state) : nextTurn(state))],
  observe(state) {
    const { level, rerolls, upgrades } = nightOf(state);
    const armoured = state.pegs.flatMap(({ id, armour }) => (armour ? ['armour', id] : []));
    return [
      level,
      rerolls,
      ...upgrades.flatMap(({ id, stacks }) => [id, stacks]),
      ...state.offer,
      ...armoured,
    ];
  },
};

/** Whether the board in play has taken no more shots than its par. */
export function isWithinPar(state: State): boolean {
  return state.turn <= (currentBoard(state).par ?? 0);
}

function endBoard(state: State): Event[] {
  if (state.board === state.boards.length - 1) return clearBoard(state);
  state.shots += refillOf(state);
  if (isWithinPar(state)) updateNight(state, { rerolls: nightOf(state).rerolls + 1 });
  return [...clearBoard(state), ...makeOffer(state)];
}

function applyCommand(state: State, command: ModeCommand, loadBoard: (board: number) => Event[]): Event[] {
  switch (command.type) {
    case 'pick-upgrade':
      return [...pickUpgrade(state, command.upgrade), ...loadBoard(state.board + 1)];
    case 'reroll-offer':
      return rerollOffer(state);
    case 'grant-upgrade': {
      const events = addUpgrade(state, command.upgrade);
      state.ranked = false;
      return state.offer.length > 0 ? [...events, ...makeOffer(state)] : events;
    }
    case 'choose-level':
      return chooseLevel(state, command.level) ? loadBoard(state.board) : [];
  }
}

/** Takes the player's choice of another level, if the run's first shot is still to come. Gives whether it did. */
function chooseLevel(state: State, level: number): boolean {
  levelNumbered(level);
  if (level === nightOf(state).level || state.nextBallId > 0) return false;
  updateNight(state, { level });
  return true;
}
