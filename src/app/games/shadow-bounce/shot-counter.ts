import { formatNumber } from '../../../i18n/intl';
import type { Painter } from '../../../render/painter';
import { FIELD } from '../../../rules/field';
import { LAUNCHER } from '../../../rules/shadow-bounce/balls';
import type { Event } from '../../../rules/shadow-bounce/messages';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Vector } from '../../../rules/vector';
import { add, clamp } from '../../../rules/vector';
import { easeOut } from '../../effects/easing';
import { GLOWS } from '../../effects/glows';
import { floatingLabel } from '../../effects/kit';
import type { SceneEffects } from '../../effects/scene-effects';
import { SCORE_READOUT } from './words';

/** A shot that takes fewer pegs than this is not worth a count. */
const LONG_SHOT_PEGS = 4;
const SIZE = { least: 20, forEachPeg: 0.8, most: 44 };
const POP = { seconds: 0.2, extra: 0.45 };
const OFFSET: Vector = { x: 34, y: -26 };
/** The count stays this far inside the field. */
const MARGIN = 44;

/** Counts a long shot's pegs beside the ball, and lands the turn's total on the score. */
export class ShotCounter {
  private pegs: number;
  private scoreBefore: number;
  private countedAt = 0;
  private ball: Vector = LAUNCHER;

  constructor(
    private readonly state: State,
    private readonly effects: SceneEffects,
  ) {
    // A run may be continued in mid-flight.
    this.pegs = state.phase === 'flying' ? state.tally.pegs : 0;
    this.scoreBefore = state.tally.scoreBefore;
  }

  /** Takes the events of one tick or command. */
  react(events: readonly Event[]): void {
    for (const { type } of events) {
      if (type === 'shot-fired') {
        this.pegs = 0;
        this.scoreBefore = this.state.score;
      }
      if (type === 'peg-destroyed') {
        this.pegs += 1;
        this.countedAt = this.effects.now;
      }
    }
    this.ball = this.state.balls[0]?.at ?? this.ball;
    if (this.state.phase !== 'flying') this.endTurn();
  }

  /** Paints the count beside a ball's place. */
  paint(painter: Painter, ball = this.ball): void {
    if (this.pegs < LONG_SHOT_PEGS) return;
    const { now, host } = this.effects;
    const pop = host.prefersStillness ? 0 : POP.extra * (1 - easeOut((now - this.countedAt) / POP.seconds));
    const size = Math.min(SIZE.most, SIZE.least + SIZE.forEachPeg * this.pegs) * (1 + pop);
    painter.label({
      text: formatNumber(this.pegs),
      at: inField(add(ball, OFFSET)),
      size,
      colour: GLOWS.lamp,
    });
  }

  private endTurn(): void {
    const { state, effects, pegs } = this;
    this.pegs = 0;
    // The end of a board has its own celebration, and its own screen for the score.
    if (pegs < LONG_SHOT_PEGS || state.phase !== 'aiming' || state.turn === 1) return;
    const at = inField(this.ball);
    const text = `+${formatNumber(state.score - this.scoreBefore)}`;
    effects.add(floatingLabel({ text, at, above: MARGIN, size: 36, colour: GLOWS.lamp }));
    effects.host.flyToReadout(at, SCORE_READOUT);
  }
}

function inField({ x, y }: Vector): Vector {
  return { x: clamp(x, MARGIN, FIELD.width - MARGIN), y: Math.min(y, FIELD.height - MARGIN) };
}
