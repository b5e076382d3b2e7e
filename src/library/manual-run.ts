import * as v from 'valibot';
import type { GameTypes } from '../rules/contract';
import { COUNT, checked, FINITE, only, POINT } from './arguments';
import type { LibraryGame } from './games';

const rebound = { mover: COUNT, at: POINT, normal: POINT, speed: FINITE };
const STEP = only({
  motions: v.optional(v.array(v.object({ id: COUNT, at: POINT, velocity: POINT })), []),
  contacts: v.optional(
    v.array(
      v.variant('kind', [
        v.object({ kind: v.literal('strike'), solid: COUNT, ...rebound }),
        v.object({ kind: v.literal('wall'), ...rebound }),
        v.object({ kind: v.literal('touch'), mover: COUNT, at: POINT, sensor: v.string(), velocity: POINT }),
        v.object({ kind: v.literal('exit'), mover: COUNT, at: POINT, touching: v.array(v.string()) }),
      ]),
    ),
    [],
  ),
});

/** A run with no physics, whose contacts a user writes. */
export class ManualRun<Game extends GameTypes = GameTypes> {
  constructor(
    private readonly game: LibraryGame<Game>,
    readonly state: Game['state'],
  ) {}

  /** Obeys a user's command. */
  send(command: unknown): Game['event'][] {
    const { format, rules } = this.game;
    return rules.applyCommand(this.state, checked('command', format.commandSchema, command));
  }

  /** Plays a tick in which a user's step happened. A run that is over stays as it is. */
  step(step: unknown = {}): Game['event'][] {
    const { rules } = this.game;
    const happened = checked('step', STEP, step);
    if (rules.status(this.state) !== 'playing') return [];
    rules.advance(this.state);
    return rules.resolve(this.state, happened);
  }
}
