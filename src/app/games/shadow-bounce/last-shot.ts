import type { PegColour } from '../../../rules/shadow-bounce/board';
import type { Event } from '../../../rules/shadow-bounce/messages';
import type { PegGameTypes } from '../../../rules/shadow-bounce/rules';
import type { Vector } from '../../../rules/vector';
import { Playhead } from '../../../sim/playhead';
import { type Bookmark, Recording } from '../../../sim/recording';

/** A shot that the player fired, and the moment before it. */
export interface FiredShot {
  readonly before: Bookmark<PegGameTypes>;
  readonly aim: Vector;
  readonly destroyed: { readonly colour: PegColour }[];
}

/** Keeps a run's latest shot, for as long as it could be taken back. */
export class LastShot {
  /** A shot from before the run was continued is `unread` until it is wanted, since finding it plays the run again. */
  private attempt: FiredShot | 'unread' | null;

  constructor(private readonly run: Recording<PegGameTypes>) {
    const last = run.replay().commands.findLast(({ command }) => command.type !== 'use-coach');
    this.attempt = last?.command.type === 'fire' ? 'unread' : null;
  }

  /** Whether there is one. */
  get exists(): boolean {
    return this.attempt !== null;
  }

  /** Call just before each command. */
  beforeCommand(command: PegGameTypes['command']): void {
    if (command.type === 'use-coach') return;
    this.attempt =
      command.type === 'fire' ? { before: this.run.bookmark(), aim: command.aim, destroyed: [] } : null;
  }

  /** Takes note of what the shot does. */
  react(events: readonly Event[]): void {
    if (this.attempt === 'unread') return;
    for (const event of events) if (event.type === 'peg-destroyed') this.attempt?.destroyed.push(event);
  }

  /** Gives the shot, and forgets it. */
  take(): FiredShot | null {
    const { attempt } = this;
    this.attempt = null;
    return attempt === 'unread' ? this.findInRecord() : attempt;
  }

  private findInRecord(): FiredShot | null {
    const copy = new Recording(this.run.game, this.run.setup);
    const lastShot = new LastShot(copy);
    const playhead = new Playhead(this.run.replay(), copy.state);
    const watched = {
      send(command: PegGameTypes['command']): void {
        lastShot.beforeCommand(command);
        copy.send(command);
      },
      tick: () => lastShot.react(copy.tick()),
    };
    while (!playhead.isOver) playhead.step(watched);
    return lastShot.take();
  }
}
