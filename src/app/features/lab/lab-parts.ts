import type { Renderer } from '../../../render/renderer';
import type { Loop } from '../../session/loop';
import type { Uses } from '../../session/parts';

/** The parts of the page that the lab watches and adjusts. */
export interface LabParts
  extends Uses<
    | 'screens'
    | 'driver'
    | 'runs'
    | 'saver'
    | 'games'
    | 'features'
    | 'notices'
    | 'tasks'
    | 'saves'
    | 'bindings'
    | 'isLabOpen'
  > {
  readonly loop: Loop;
  readonly renderer: Renderer;
  readonly canvas: HTMLCanvasElement;
}
