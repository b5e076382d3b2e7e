import { LAUNCHER } from '../../../rules/shadow-bounce/balls';
import type { State } from '../../../rules/shadow-bounce/state';
import { distance } from '../../../rules/vector';
import { approach, easeInOut } from '../../effects/easing';

/** A peg shows in full this close to a lamp, and not at all beyond the far edge. */
const LIT = { near: 120, far: 250 };
/** How much of a peg stays in view once it has been seen. */
const LINGERING = 0.26;
const RATES = { showing: 14, fading: 1.4 };

/** In the Eclipse, how much of each peg shows. It is what this player has seen, and no part of the run. */
export class Veil {
  private shown: number[] = [];

  constructor(private readonly state: State) {}

  /** From 0, where only its shadow shows, to 1. */
  opacityOf(peg: number): number {
    return this.shown[peg] ?? 0;
  }

  /** Hides everything again, for a new board. */
  reset(): void {
    this.shown = [];
  }

  /** Shows what is near a lamp, and lets the rest fade. When the board is over, all is shown. */
  advance(seconds: number): void {
    const { pegs, balls, phase } = this.state;
    const lamps = phase === 'aiming' ? [LAUNCHER] : balls.map(({ at }) => at);
    this.shown = pegs.map(({ id, at }) => {
      const range = Math.min(...lamps.map((lamp) => distance(lamp, at)));
      const lit = lamps.length === 0 ? 1 : easeInOut((LIT.far - range) / (LIT.far - LIT.near));
      const before = this.opacityOf(id);
      const target = Math.max(lit, Math.min(before, LINGERING));
      return approach(before, target, target > before ? RATES.showing : RATES.fading, seconds);
    });
  }
}
