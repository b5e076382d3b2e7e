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
import { ShotTally } from './shot-tally';
import { skyOf } from './skies';

/** The picture of a night run: the sky of its hour, its twist, the upgrades as they act, and the shot's worth. */
export class NightScene extends Scene {
  override readonly sprites = NIGHT_SPRITES;
  protected override readonly light: NightEffects = new NightEffects(this.state, this.effects, this.lanterns);
  protected override readonly counter: ShotTally = new ShotTally(this.state, this.effects);
  private readonly badges = new ActBadges(this.effects);

  constructor(state: State, host: Host) {
    super(state, host, skyOf);
  }

  override get isSettled(): boolean {
    return super.isSettled && this.badges.isEmpty;
  }

  override react(events: readonly Event[]): void {
    super.react(events);
    this.badges.react(events);
  }

  override forgetPast(): void {
    super.forgetPast();
    this.badges.clear();
  }

  override paint(painter: Painter, blend: number, aim: Vector, guide: Guide | null): void {
    paintTwist(painter, this.state, this.clock);
    super.paint(painter, blend, aim, guide);
    this.badges.paint(painter);
  }

  protected override readonly dress = (painter: Painter, frame: PegFrame): void => {
    if (pegById(this.state, frame.id).armour) paintFrost(painter, frame);
  };
}
