import type { Painter } from '../../../../render/painter';
import type { Event } from '../../../../rules/shadow-bounce/messages';
import { pegById } from '../../../../rules/shadow-bounce/pegs';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { Vector } from '../../../../rules/vector';
import type { Guide } from '../../../../sim/shadow-bounce/forecast';
import type { Host } from '../../../contracts/match';
import type { PegFrame } from '../kinds/look';
import { Scene } from '../scene';
import { ActBadges } from './act-badges';
import { paintFrost } from './frost';
import { NightEffects } from './night-effects';
import { NIGHT_SPRITES } from './night-sprites';
import { paintTwist } from './paint-twists';
import { withSharedRings } from './shared-rings';
import { ShotTally } from './shot-tally';
import { skyOf } from './skies';

const CALM = { balls: 2, badges: 2 };

/** The picture of a night run: the sky of its hour, its twist, the upgrades as they act, and the shot's worth. */
export class NightScene extends Scene {
  override readonly sprites = NIGHT_SPRITES;
  protected override readonly light: NightEffects = new NightEffects(this.state, this.effects, this.lanterns);
  protected override readonly counter: ShotTally = new ShotTally(this.state, this.effects);
  private readonly badges = new ActBadges(this.effects);
  private isHeldBack = false;

  constructor(state: State, host: Host) {
    super(state, host, skyOf);
  }

  override get isSettled(): boolean {
    return super.isSettled && this.badges.count === 0;
  }

  override react(events: readonly Event[]): void {
    super.react(events);
    this.badges.react(events);
  }

  override forgetPast(): void {
    super.forgetPast();
    this.badges.clear();
  }

  /** The camera closes in and eases back only over a calm field. Over a busy one, its sweep would pass the limit on flashes. */
  override animate(seconds: number, pace: number, subject: Vector | null): void {
    const isBusy = this.state.balls.length > CALM.balls || this.badges.count > CALM.badges;
    this.isHeldBack = isBusy || (this.isHeldBack && subject !== null);
    if (this.isHeldBack) super.animate(seconds, pace, null, 0);
    else super.animate(seconds, pace, subject);
  }

  override paint(painter: Painter, blend: number, aim: Vector, guide: Guide | null): void {
    paintTwist(painter, this.state, this.clock);
    withSharedRings(painter, (sharing) => super.paint(sharing, blend, aim, guide));
    this.badges.paint(painter);
  }

  protected override readonly dress = (painter: Painter, frame: PegFrame): void => {
    if (pegById(this.state, frame.id).armour) paintFrost(painter, frame);
  };
}
