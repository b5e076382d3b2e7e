import type { Setup } from '../../../rules/contract';
import type { Event } from '../../../rules/shadow-bounce/messages';
import type { PegGameTypes } from '../../../rules/shadow-bounce/rules';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Vector } from '../../../rules/vector';
import type { HudState } from '../../contracts/hud';
import type { Inspection } from '../../contracts/inspection';
import type { Host } from '../../contracts/match';
import type { Announcer } from './announcer';
import type { EventSounds } from './event-sounds';
import type { Scene } from './scene';

/** What a mode adds to the page. Whatever it leaves out is as in Classic and Adventure. */
export interface ModePage {
  /** Subclasses that show, sound and tell its runs. */
  readonly presenters?: {
    readonly Scene: new (state: State, host: Host) => Scene;
    readonly EventSounds: typeof EventSounds;
    readonly Announcer: typeof Announcer;
  };
  /** `isPlayed` tells the player's own run from a replay. */
  readonly Hud?: new (
    state: State,
    host: Host,
    isPlayed: boolean,
  ) => ModeHud;
  /** Whether it goes without the coach's hints and rewinds. */
  readonly isUncoached?: boolean;
  /** What a replay's facts say of how a run was played. */
  conditions?(setup: Setup, state: State): string[];
  /** What the lab has for it alone. */
  inspection?(state: State): Partial<Inspection<PegGameTypes>>;
}

/** What the HUD and the screens say of one run of a mode. */
export interface ModeHud {
  /** Whether nothing that it shows is about to pass. */
  readonly isSettled?: boolean;
  /** For a screen reader, how the run stands as it opens and after each turn. */
  readonly standing?: string;
  /** Where the launcher points as the player's run opens. */
  readonly firstAim?: Vector;
  /** The ordinary HUD, made the mode's. */
  hud(ordinary: HudState): HudState;
  react?(events: readonly Event[]): void;
  advance?(seconds: number): void;
  /** Called just before the player's shot. */
  noteShot?(aim: Vector): void;
  /** Presses a button that `hud` has listed. */
  useAction?(id: string): void;
}
