import type { Colour } from '../../../render/painter';
import { currentBoard } from '../../../rules/run-state';
import type { BoardPeg } from '../../../rules/shadow-bounce/board';
import { isBoardWon } from '../../../rules/shadow-bounce/goals';
import { kindValue } from '../../../rules/shadow-bounce/kinds/kind';
import { lantern } from '../../../rules/shadow-bounce/kinds/lantern';
import { pegById } from '../../../rules/shadow-bounce/pegs';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Vector } from '../../../rules/vector';
import { distance } from '../../../rules/vector';
import { easeInOut, easeOut } from '../../effects/easing';
import { GLOWS } from '../../effects/glows';
import { panAt } from '../../effects/pan';
import type { SceneEffects } from '../../effects/scene-effects';
import type { PegFrame } from './kinds/look';
import type { Scenery } from './scenes';

/** A flash swells this far past a lit lantern's light. It sinks back slowly, so that a chain does not flicker. */
const SWELL = { extra: 0.55, riseSeconds: 0.09, fallSeconds: 1.3 };
/** After the last red peg, the lanterns light in turn within so many seconds. */
const FINALE = { delay: 0.5, longestGap: 0.22, seconds: 2 };

/** The colour of a board's lantern. They take the scene's colours in turn. */
export function lanternColour(pegs: readonly BoardPeg[], id: number, colours: readonly Colour[]): Colour {
  return colours[lanternsOf(pegs).indexOf(id) % colours.length] ?? GLOWS.lamp;
}

/** How each lantern shines. The state says which are lit; this adds the swell of a flash, and the finale. */
export class LanternLights {
  /** When each last flashed, and whether it was lit before that. */
  private readonly flashes = new Map<number, { readonly time: number; readonly wasLit: boolean }>();
  private colours = new Map<number, Colour>();

  constructor(
    private readonly state: State,
    private readonly effects: SceneEffects,
    private readonly sceneryOf: (state: State) => Scenery,
  ) {
    this.reset();
  }

  /** Forgets all flashes, for a new board or after a rewind. */
  reset(): void {
    this.flashes.clear();
    this.assignColours();
    for (const id of isBoardWon(this.state) ? this.colours.keys() : this.state.litLanterns)
      this.flashes.set(id, { time: Number.NEGATIVE_INFINITY, wasLit: true });
  }

  /** Gives each lantern on the board its colour. Call it again when one is added. */
  assignColours(): void {
    const { pegs } = currentBoard(this.state);
    const { lanterns } = this.sceneryOf(this.state);
    this.colours = new Map(lanternsOf(pegs).map((id) => [id, lanternColour(pegs, id, lanterns)]));
  }

  /** A lantern's colour and level now, or undefined for any other peg. */
  lightOf(id: number): PegFrame['light'] {
    const colour = this.colours.get(id);
    return colour && { colour, level: this.levelOf(id) };
  }

  /** Starts a lantern's swell. */
  flash(id: number): void {
    this.flashes.set(id, { time: this.effects.now, wasLit: this.flashes.has(id) });
  }

  /** Lights every lantern in turn, outwards from a point, each on a higher note. */
  lightAll(from: Vector): void {
    const range = (id: number): number => distance(pegById(this.state, id).at, from);
    const gap = Math.min(FINALE.longestGap, FINALE.seconds / this.colours.size);
    [...this.colours.keys()]
      .sort((a, b) => range(a) - range(b))
      .forEach((id, step) => {
        const onStart = (): void => {
          this.flash(id);
          this.effects.host.play({ name: 'flash', step, pan: panAt(pegById(this.state, id).at.x) });
        };
        this.effects.add({ seconds: gap, paint() {}, onStart }, FINALE.delay + step * gap);
      });
  }

  private levelOf(id: number): number {
    const flash = this.flashes.get(id);
    if (!flash) return 0;
    const age = this.effects.now - flash.time;
    const extra = this.effects.host.prefersStillness ? 0 : SWELL.extra;
    const peak = 1 + extra * (1 - easeInOut((age - SWELL.riseSeconds) / SWELL.fallSeconds));
    const before = Number(flash.wasLit);
    return before + (peak - before) * easeOut(age / SWELL.riseSeconds);
  }
}

/** The ids of a board's lanterns. */
export function lanternsOf(pegs: readonly BoardPeg[]): number[] {
  return pegs.flatMap((peg, id) => (kindValue(peg, lantern) ? id : []));
}
