import type { Backdrop, Framing, Painter } from '../../render/painter';
import type { Contact } from '../../rules/bodies';
import { FIELD } from '../../rules/field';
import type { Command, Event } from '../../rules/shadow-bounce/messages';
import { rules, start } from '../../rules/shadow-bounce/rules';
import type { State } from '../../rules/shadow-bounce/state';
import type { Vector } from '../../rules/vector';
import { type Line, Run } from '../../sim/run';
import { Forecaster, type Guide, type PegRun } from '../../sim/shadow-bounce/forecast';
import type { Inspection } from '../debug/inspection';
import type { Action, Interlude, Match, Readout } from '../game';
import { aimAt, nudged } from './aim';
import { backdropFor } from './backdrops';
import { Scene } from './scene';
import { interlude, readouts } from './words';

/** The last hit gets this long to be seen before a screen covers it. */
const INTERLUDE_DELAY_SECONDS = 0.9;
const CONTACTS_KEPT = 24;

/** A run of Shadow Bounce on the page. */
export class PegMatch implements Match {
  readonly run: PegRun;
  readonly framing: Framing = { centre: { x: FIELD.width / 2, y: FIELD.height / 2 }, zoom: 1 };
  aim: Vector = aimAt(0);
  /** Rises with every command, so that a forecast can tell when it is out of date. */
  commandsSent = 0;
  /** The latest things that balls met, oldest first, for the debug overlay. */
  recentContacts: readonly Contact[] = [];
  private readonly scene: Scene;
  private readonly forecaster = new Forecaster();
  private latestGuide: { readonly key: string; readonly guide: Guide } | null = null;
  private interludeDueAt = 0;

  constructor(readonly state: State) {
    this.run = new Run(rules, state);
    this.scene = new Scene(state);
  }

  get isRanked(): boolean {
    return this.state.ranked;
  }

  get backdrop(): Backdrop {
    return backdropFor(this.state.board);
  }

  act(action: Action): void {
    if (action.type === 'point') this.aim = action.at;
    else if (action.type === 'nudge') this.aim = nudged(this.aim, action.steps);
    else if (this.state.phase === 'aiming') this.send({ type: 'fire', aim: this.aim });
  }

  /** The one way in for everything that changes play. */
  send(command: Command): void {
    this.present(this.run.send(command));
    this.commandsSent += 1;
  }

  tick(): void {
    this.scene.beforeTick();
    this.present(this.run.tick());
    const { contacts } = this.run;
    if (contacts.length > 0)
      this.recentContacts = [...this.recentContacts, ...contacts].slice(-CONTACTS_KEPT);
  }

  animate(seconds: number): void {
    this.scene.animate(seconds);
  }

  paint(painter: Painter, blend: number): void {
    this.scene.paint(painter, blend, this.aim, this.guide());
  }

  readouts(): Readout[] {
    return readouts(this.state);
  }

  interlude(): Interlude | null {
    return this.scene.now >= this.interludeDueAt ? interlude(this.state) : null;
  }

  proceed(): void {
    this.send({ type: 'continue' });
  }

  again(seed: number): Match {
    return new PegMatch(start({ seed, boards: this.state.boards }).state);
  }

  view(): Line {
    return this.run.view();
  }

  async inspect(): Promise<Inspection> {
    return (await import('./inspect')).inspect(this);
  }

  /** The path to the first peg. Nothing that moves can bend it, so it holds until the aim or the turn changes. */
  protected guide(): Guide | null {
    if (this.state.phase !== 'aiming') return null;
    const key = [this.aim.x, this.aim.y, this.commandsSent].join();
    if (this.latestGuide?.key !== key)
      this.latestGuide = { key, guide: this.forecaster.guide(this.run, this.aim) };
    return this.latestGuide.guide;
  }

  private present(events: readonly Event[]): void {
    for (const event of events) {
      this.scene.react(event);
      if (event.type === 'shot-fired') this.recentContacts = [];
      if (event.type === 'board-cleared' || event.type === 'run-lost') {
        this.interludeDueAt = this.scene.now + INTERLUDE_DELAY_SECONDS;
      }
    }
  }
}
