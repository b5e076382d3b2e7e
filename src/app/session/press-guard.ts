import { distance, type Vector } from '../../rules/vector';

/** How long the screen that ends a run ignores every press. */
export const LOCK_MILLISECONDS = 1000;
/** The same for a choice that has just been put to the player. */
export const CHOICE_LOCK_MILLISECONDS = 600;
/** Presses of one button, this close in time and on the page, are a double click or a bout of tapping. */
const REPEAT = { milliseconds: 500, pixels: 32 };
/** Someone who taps on for this long after a screen has appeared means to press it. */
const LONGEST_TAPPING_MILLISECONDS = 3000;

/** A button going down, on any device. */
export interface Press {
  /** In milliseconds. It is compared only with those of the same button's other presses. */
  readonly time: number;
  /** Which button it is, such as a key's code. */
  readonly button: string;
  /** Whether the button is one that is tapped over and over in play. */
  readonly isForPlay: boolean;
  readonly pointer?: {
    readonly at: Vector;
    /** Whether the control that it landed on is still there. */
    isTargetInPlace(): boolean;
  };
}

/** Tells, for as long as a press lasts, whether it counts. It stops counting when its screen goes. */
export type PressCheck = () => boolean;

/** `results` is a screen that ends a run, and `choice` one whose answer cannot be taken back. */
export type ScreenKind = 'play' | 'results' | 'choice' | 'other';

interface Screen {
  readonly kind: ScreenKind;
  readonly shownAt: number;
  readonly lockedUntil: number;
}

/** Decides, for every device, whether a press was meant for the screen that is in view. */
export class PressGuard {
  private screen: Screen = { kind: 'other', shownAt: 0, lockedUntil: 0 };
  private lastCounted: { readonly press: Press; readonly screen: Screen } | null = null;
  /** The latest press of a bout of tapping that began in play. */
  private lastTap: Press | null = null;

  /** Call when another screen, or the bare field, comes into view. */
  show(kind: ScreenKind): void {
    const time = performance.now();
    this.screen = { kind, shownAt: time, lockedUntil: time + lockBetween(this.screen.kind, kind) };
  }

  /** Whether every press is ignored just now. */
  get isLocked(): boolean {
    return performance.now() < this.screen.lockedUntil;
  }

  /** Judges a press as it begins. */
  judge(press: Press): PressCheck {
    const { screen } = this;
    const isLeftOver = this.continuesTapping(press);
    const counts = !this.isLocked && !isLeftOver && !this.isStrayDoubleClick(press);
    this.lastTap = isLeftOver || (screen.kind === 'play' && press.isForPlay) ? press : null;
    if (counts) this.lastCounted = { press, screen };
    return () => counts && this.screen === screen;
  }

  private continuesTapping(press: Press): boolean {
    const { kind, shownAt } = this.screen;
    const isNew = kind !== 'play' && performance.now() < shownAt + LONGEST_TAPPING_MILLISECONDS;
    return isNew && this.lastTap !== null && repeats(press, this.lastTap);
  }

  /** Whether this is the second half of a double click whose first half changed what is under the pointer. */
  private isStrayDoubleClick(press: Press): boolean {
    const first = this.lastCounted;
    if (!first?.press.pointer || !repeats(press, first.press)) return false;
    return first.screen !== this.screen || !first.press.pointer.isTargetInPlace();
  }
}

/** A screen is locked if it comes by itself, or takes the place of a choice like it. */
function lockBetween(before: ScreenKind, next: ScreenKind): number {
  if (next === 'results') return before === 'play' ? LOCK_MILLISECONDS : 0;
  return next === 'choice' && (before === 'play' || before === 'choice') ? CHOICE_LOCK_MILLISECONDS : 0;
}

function repeats(press: Press, earlier: Press): boolean {
  const gap = press.pointer && earlier.pointer ? distance(press.pointer.at, earlier.pointer.at) : 0;
  return (
    press.button === earlier.button && press.time - earlier.time <= REPEAT.milliseconds && gap < REPEAT.pixels
  );
}
