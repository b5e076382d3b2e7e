import type { Board, BoardPeg } from '../../../../rules/shadow-bounce/board';
import { flash, lantern } from '../../../../rules/shadow-bounce/kinds/lantern';
import { castBeam, prism } from '../../../../rules/shadow-bounce/kinds/prism';
import { reflector } from '../../../../rules/shadow-bounce/kinds/reflector';
import { kindOf } from '../../../../rules/shadow-bounce/kinds/table';
import { pegById } from '../../../../rules/shadow-bounce/pegs';
import { start } from '../../../../rules/shadow-bounce/rules';
import type { State, Striker } from '../../../../rules/shadow-bounce/state';
import { direction } from '../../../../rules/trigonometry';
import { distance, type Vector } from '../../../../rules/vector';
import { type LightPreview, lightIn } from '../../../../sim/shadow-bounce/light-preview';
import type { Layout } from './edits';

/** What striking a lantern or a prism would do, and the state that it leaves. */
export interface LightTrial {
  readonly state: State;
  readonly light: LightPreview;
}

const STRIKER: Striker = { id: 0, fire: false };

/** The lantern or prism whose light is shown for a selection of nothing else. For reflectors, it is the nearest prism. */
export function chosenLight({ pegs, chosen }: Layout): number | undefined {
  const [first] = chosen;
  const peg = pegs[first ?? -1];
  if (!peg) return undefined;
  if (chosen.every((id) => isLight(pegs[id]))) return first;
  if (!chosen.every((id) => kindOf(pegs[id] ?? peg) === reflector)) return undefined;
  const prisms = pegs.flatMap((each, id) =>
    kindOf(each) === prism ? { id, range: distance(each, peg) } : [],
  );
  return prisms.sort((a, b) => a.range - b.range)[0]?.id;
}

/** Whether a peg is a lantern or a prism. */
export function isLight(peg: BoardPeg | undefined): boolean {
  return [lantern, prism].some((kind) => peg && kindOf(peg) === kind);
}

/** The unit vector from a prism to where it is struck, so many degrees clockwise from its top. */
export function strikeNormal(degrees: number): Vector {
  return direction(degrees - 90);
}

/** Has the rules set off a lantern, or a prism struck `degrees` round from its top, at the start of a run. */
export function tryLight(board: Board, mode: string, id: number, degrees: number): LightTrial | null {
  const { state } = start({ seed: 0, boards: [board], mode });
  const peg = pegById(state, id);
  const events =
    kindOf(board.pegs[id] as BoardPeg) === prism
      ? castBeam(state, peg, strikeNormal(degrees), STRIKER)
      : flash(state, peg, STRIKER);
  const light = lightIn(events, state);
  return light && { state, light };
}
