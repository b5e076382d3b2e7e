import { PAD } from '../contracts/controls';

/** An axis nearer to the centre than this is at rest. */
export const DEAD_ZONE = 0.2;

/** A pedal passes through the centre in fewer frames than this. */
const RESTING_FRAMES = 30;

/** What is held on one pad. */
export interface PadState {
  readonly buttons: readonly boolean[];
  readonly axes: readonly number[];
}

/**
 * Leaves out what would steer for ever on a pad with no standard mapping: pedals and throttles, which rest at one end,
 * and switches in the direction pad's place. Such a pad's axis counts once it is known to rest in the centre.
 */
export class PadFilter {
  /** By pad and axis, the frames for which it has been in the centre. */
  private readonly centredFrames = new Map<string, number>();

  /** Call once a frame for each pad. */
  read({ id, index, mapping, buttons, axes }: Gamepad): PadState {
    const pressed = buttons.map((button) => button.pressed);
    if (mapping !== '') return { buttons: pressed, axes };
    return {
      buttons: pressed.slice(0, PAD.up),
      axes: axes.map((value, axis) => (this.restsInCentre(`${id} ${index} ${axis}`, value) ? value : 0)),
    };
  }

  private restsInCentre(axis: string, value: number): boolean {
    const isCentred = Math.abs(value) <= DEAD_ZONE;
    const frames = this.centredFrames.get(axis) ?? (isCentred ? RESTING_FRAMES : 0);
    const isKnown = frames >= RESTING_FRAMES;
    this.centredFrames.set(axis, isKnown || isCentred ? frames + 1 : 0);
    return isKnown;
  }
}
