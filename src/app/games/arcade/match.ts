import type { Replay } from '../../../formats/replay';
import type { Backdrop, Framing, Painter } from '../../../render/painter';
import { Playhead } from '../../../sim/playhead';
import { Recording } from '../../../sim/recording';
import { Run } from '../../../sim/run';
import type { HudState, Intermission } from '../../contracts/hud';
import type { Inspection } from '../../contracts/inspection';
import type { Action, Host, Match } from '../../contracts/match';
import { SceneEffects } from '../../effects/scene-effects';
import { RecentContacts } from '../../features/lab/recent-contacts';
import type { Arcade, ArcadeScene, ArcadeTypes, Trigger } from './arcade';
import { ArcadeControls } from './controls';

/** A continued run's rival catches up by this many steps a tick, so that no frame stalls. */
const RIVAL_STEPS_PER_TICK = 200;

/** A run on the page, of any game in which the player moves a mover. */
export class ArcadeMatch<Game extends ArcadeTypes> implements Match<Game> {
  readonly pace = 1;
  private readonly recentContacts = new RecentContacts();
  private readonly effects: SceneEffects;
  private readonly scene: ArcadeScene<Game>;
  /** Only the player's own run has any: a replay takes no commands but its own. */
  private readonly controls: ArcadeControls | null;
  private readonly rival: { readonly run: Run<Game>; readonly playhead: Playhead<Game> } | null = null;
  private screenDueAt = 0;
  private hasFired = false;

  constructor(
    protected readonly arcade: Arcade<Game>,
    readonly run: Run<Game>,
    private readonly host: Host,
    rival?: Replay<Game>,
  ) {
    this.effects = new SceneEffects(host);
    this.scene = arcade.scene(run.state, this.effects);
    this.controls = run instanceof Recording ? new ArcadeControls(host) : null;
    if (rival) {
      const { state } = run.rules.start(rival);
      this.rival = { run: new Run(run.rules, state), playhead: new Playhead(rival, state) };
    }
  }

  get backdrop(): Backdrop {
    return this.scene.backdrop;
  }

  get framing(): Framing {
    return this.effects.camera.framing;
  }

  get clock(): number {
    return this.effects.clock;
  }

  get isSettled(): boolean {
    return this.effects.isSettled;
  }

  get isWaiting(): boolean {
    return this.isSettled && this.arcade.isWaiting(this.run.state);
  }

  get isLive(): boolean {
    const { state } = this.run;
    return state.tick > 0 && !this.intermission && !this.arcade.isWaiting(state);
  }

  getReady(seconds: number): void {
    this.controls?.getReady(this.arcade.mover(this.run.state), seconds);
  }

  act(action: Action): void {
    const { arcade, run } = this;
    const trigger = this.controls?.act(action, arcade.mover(run.state), arcade.moverWidth(run.state));
    if (trigger && !this.controls?.isGettingReady) this.pull(trigger);
  }

  send(command: Game['command']): void {
    this.present(this.run.send(command));
  }

  tick(): void {
    const { run, controls } = this;
    const steering = run.status === 'playing' && controls?.take(this.arcade.mover(run.state));
    if (steering) this.send(steering);
    if (controls?.isHolding) this.pull('hold');
    this.scene.beforeTick();
    const events = run.tick();
    this.recentContacts.note(run.contacts);
    this.followWithRival();
    this.present(events);
  }

  animate(seconds: number): void {
    this.effects.animate(seconds, this.pace, this.scene.subject);
  }

  paint(painter: Painter, blend: number): void {
    const { run, rival } = this;
    const isOn = run.status === 'playing';
    this.scene.paint(painter, blend, (isOn ? this.controls?.pointer : null) ?? null);
    const start = this.controls?.isGettingReady ? this.controls.pointer : null;
    if (start !== null) this.scene.paintDestination?.(painter, start);
    if (isOn && rival?.run.state.tick === run.state.tick) this.scene.paintRival(painter, rival.run.state);
    this.effects.paint(painter);
  }

  hud(): HudState {
    const { arcade, run, controls, intermission } = this;
    const isDue = intermission?.kind === 'splash' || this.effects.now >= this.screenDueAt;
    return {
      readouts: arcade.readouts(run.state),
      actions: arcade.actions(run.state),
      caption: controls ? arcade.caption?.(run.state) : '',
      intermission: isDue ? intermission : null,
    };
  }

  useAction(id: string): void {
    const action = this.arcade.actions(this.run.state).find((each) => each.id === id && each.isEnabled);
    if (action) this.send(action.command);
  }

  proceed(): void {
    this.send({ type: 'continue' });
  }

  async inspect(): Promise<Inspection<Game>> {
    return (await import('./inspect')).inspect(this.arcade, this.run, this.recentContacts);
  }

  /** The screen that the run has come to, whether or not it is due yet. */
  protected get intermission(): Intermission | null {
    return this.arcade.intermission(this.run.state, this.host.prompts);
  }

  private pull(trigger: Trigger): void {
    if (!this.arcade.fires(this.run.state, trigger)) return;
    this.send({ type: 'fire' });
    if (!this.hasFired) this.host.checkpoint();
    this.hasFired = true;
  }

  private followWithRival(): void {
    if (!this.rival) return;
    const { run, playhead } = this.rival;
    for (
      let step = 0;
      step < RIVAL_STEPS_PER_TICK && run.state.tick < this.run.state.tick && !playhead.isOver;
      step++
    ) {
      playhead.step(run);
    }
  }

  private present(events: readonly Game['event'][]): void {
    let isMilestone = false;
    for (const event of events) {
      this.scene.react(event);
      const seconds = this.arcade.milestones[event.type as Game['event']['type']];
      if (seconds !== undefined) {
        isMilestone = true;
        this.screenDueAt = this.effects.now + seconds;
      }
    }
    if (isMilestone) this.host.checkpoint();
  }
}
