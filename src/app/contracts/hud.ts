import type { JSX } from 'preact';
import type { Key } from '../../formats/bindings';
import type { Translatable } from '../../i18n/translatable';
import type { Message } from '../../rules/contract';
import type { Control } from './controls';
import type { IconName } from './icons';

/** One figure on the HUD. */
export interface Readout {
  /** Only one that a spark flies to needs it. */
  readonly id?: string;
  readonly label: string;
  readonly value: number;
  /** Whether a rise is counted up, as a score's is. */
  readonly countsUp?: boolean;
  /** How many decimals to show, if any. */
  readonly decimals?: number;
  /** Shown after the value, as in "2 of 5". */
  readonly suffix?: string;
  /** Shown under the value. */
  readonly note?: string;
  /** A small picture, shown once for each unit of the value. */
  readonly pip?: string;
}

/** A line of the rules, with a small picture. */
export interface RuleLine {
  readonly picture: string;
  readonly text: Translatable;
}

/** What a screen of a game's own may ask of the page around it. */
export interface ChoiceHost {
  readonly isOneSwitch: boolean;
  /** Whether the player has bound a key to something that works on a screen. */
  isKeyTaken(key: Key): boolean;
  /** Sends a command to the run, unless the choice that it answers is no longer in view. */
  send(command: Message): void;
  announce(text: string): void;
  openInventory(): void;
}

/** A part of the page that a game draws itself. */
export interface View<Host = void> {
  /** All that it shows, as plain data. It is drawn again only when this changes. */
  readonly data: unknown;
  draw(host: Host): JSX.Element;
}

/** What the player holds, which has a screen of its own. */
export interface Inventory {
  readonly label: string;
  readonly view: View;
}

/** A screen that holds up play: before the first board, between boards, or at the end of the run. */
export interface Intermission {
  readonly kind: 'splash' | 'summary' | 'won' | 'lost';
  readonly heading: string;
  readonly message: string;
  /** Follows the message if the run counts for the records. */
  readonly recordNote?: string;
  readonly figures: readonly Readout[];
  readonly legend?: readonly RuleLine[];
  /** The words on the button that goes on with the run. A run that is over has none. */
  readonly onward?: string;
  /** The words on the button that plays again, after an attempt so short that the screen is not locked. */
  readonly retry?: string;
  /** Whether a click anywhere, or any key, goes on too. */
  readonly yieldsToAnything?: boolean;
  /** Shown under the figures. */
  readonly details?: View;
  /** A finished run in a few lines, which the player can copy with its challenge link. */
  readonly resultLines?: readonly string[];
  /** A whole screen in its place, on which the player must choose before the run goes on. */
  readonly choice?: View<ChoiceHost>;
}

/** A button of the game's own, beside the field. */
export interface HudAction {
  /** Also the control that presses it. */
  readonly id: Control;
  readonly label: string;
  /** What the button says of itself just now. */
  readonly title: string;
  /** Its picture. A button with none shows its label. */
  readonly icon?: IconName;
  readonly isEnabled: boolean;
  /** The screens that offer it too. */
  readonly screens: readonly ('pause' | Intermission['kind'])[];
}

/** All that the HUD and the screens say about a match at one moment. */
export interface HudState {
  readonly readouts: readonly Readout[];
  readonly actions: readonly HudAction[];
  /** A line of words over the foot of the field. */
  readonly caption?: string;
  /** A few large words for something that has just happened. */
  readonly callout?: string;
  /** Lies over the field, and takes no input. */
  readonly overlay?: View;
  readonly inventory?: Inventory;
  readonly intermission: Intermission | null;
}
