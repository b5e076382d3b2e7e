import type { Replay } from '../../../formats/replay';
import type { Backdrop, Framing, Painter } from '../../../render/painter';
import type { Command, Event } from '../../../rules/shadow-bounce/messages';
import { hasPegsInMotion } from '../../../rules/shadow-bounce/moving-pegs';
import type { PegGameTypes } from '../../../rules/shadow-bounce/rules';
import type { State } from '../../../rules/shadow-bounce/state';
import { between, type Vector } from '../../../rules/vector';
import { Recording } from '../../../sim/recording';
import { tidied } from '../../../sim/shadow-bounce/aim';
import { Forecaster, type Guide, type PegRun } from '../../../sim/shadow-bounce/forecast';
import type { HudState } from '../../contracts/hud';
import type { Inspection } from '../../contracts/inspection';
import type { Action, Host, Match, SeenPieces } from '../../contracts/match';
import { RecentContacts } from '../../features/lab/recent-contacts';
import { joinSentences } from '../../text/words';
import { CalloutQueue } from './adventure/callout-queue';
import { Opponent } from './adventure/opponent';
import { seenIn } from './adventure/seen-pegs';
import { briefing } from './adventure/words';
import { degreesBetween } from './aim';
import { Announcer } from './announcer';
import { Coach } from './coach';
import { Controls } from './controls';
import { EventSounds } from './event-sounds';
import { Ghosts } from './ghosts';
import type { ModeHud } from './mode-page';
import { modePageOf } from './mode-pages';
import { Pacing } from './pacing';
import { Scene } from './scene';
import { credit, intermission, readouts } from './words';

/** A shot is chaotic, so a pointer this close to the coach's aim is taken to mean exactly that. */
const SNAP_DEGREES = 1.5;
/** How much of the way to a replayed shot's aim the launcher turns in each tick. */
const TURNING_SHARE = 0.1;
const WORTH_SAVING: readonly Event['type'][] = [
  'turn-started',
  'shot-fired',
  'board-cleared',
  'upgrades-offered',
  'run-lost',
];

/** A run of Shadow Bounce on the page. */
export class PegMatch implements Match<PegGameTypes> {
  readonly state: State;
  readonly sprites: Match['sprites'];
  /** Rises with every command, so that a forecast can tell when it is out of date. */
  commandsSent = 0;
  readonly recentContacts = new RecentContacts();
  private readonly controls: Controls;
  private readonly scene: Scene;
  private readonly pacing: Pacing;
  private readonly sounds: EventSounds;
  private readonly announcer: Announcer;
  private readonly coach: Coach | null;
  private readonly modeHud: ModeHud | undefined;
  private readonly ghosts: Ghosts | null;
  private readonly opponent: Opponent | null;
  private readonly callouts: CalloutQueue;
  private readonly forecaster = new Forecaster();
  private latestGuide: { readonly key: string; readonly guide: Guide } | null = null;

  constructor(
    readonly run: PegRun,
    private readonly host: Host,
    rival?: Replay<PegGameTypes>,
  ) {
    this.state = run.state;
    this.controls = new Controls(host);
    const { presenters = { Scene, EventSounds, Announcer }, Hud, isUncoached } = modePageOf(run.state);
    const isPlayed = run instanceof Recording;
    this.scene = new presenters.Scene(run.state, host);
    this.sprites = this.scene.sprites;
    this.callouts = new CalloutQueue(run.state);
    if (isPlayed) this.recall(seenIn(run));
    this.pacing = new Pacing(run, host);
    this.sounds = new presenters.EventSounds(run.state, host);
    this.modeHud = Hud && new Hud(run.state, host, isPlayed);
    this.announcer = new presenters.Announcer(run.state, host, this.modeHud);
    this.coach = isPlayed && !isUncoached ? new Coach(run, this, host) : null;
    this.opponent = isPlayed && run.state.duel ? new Opponent(run.state) : null;
    this.ghosts = rival ? new Ghosts(run.rules, rival, run.state) : null;
    if (isPlayed && this.modeHud?.firstAim) this.aimAt(this.modeHud.firstAim);
    if (isPlayed && this.modeHud?.standing) host.announce(this.modeHud.standing);
  }

  /** Where a shot fired now would go. */
  get aim(): Vector {
    return tidied(this.controls.aim);
  }

  get backdrop(): Backdrop {
    return this.scene.sceneryOf(this.state);
  }

  get framing(): Framing {
    return this.scene.framing;
  }

  get pace(): number {
    return this.coach?.stopsTime ? 0 : this.pacing.pace;
  }

  get clock(): number {
    return this.scene.clock;
  }

  get isSettled(): boolean {
    return this.scene.isSettled && this.callouts.words === '' && (this.modeHud?.isSettled ?? true);
  }

  get isWaiting(): boolean {
    return this.isSettled && this.state.phase !== 'flying';
  }

  get isAboutToFire(): boolean {
    return this.controls.isAboutToFire;
  }

  act(action: Action): void {
    if (action.type === 'press') this.pacing.skip();
    if (this.opponent?.isUp && action.type !== 'release' && action.type !== 'steer') return;
    const fires = this.controls.act(action, this.canFire);
    const advised = this.coach?.advisedAim;
    if (advised && action.type === 'point' && degreesBetween(this.aim, advised) < SNAP_DEGREES)
      this.aimAt(advised);
    if (!fires) return;
    this.modeHud?.noteShot?.(this.aim);
    this.send({ type: 'fire', aim: this.aim });
  }

  send(command: Command): void {
    this.coach?.beforeCommand(command);
    const events = this.run.send(command);
    this.commandsSent += 1;
    if (command.type === 'fire') {
      this.aimAt(command.aim);
      this.recentContacts.clear();
    }
    this.pacing.afterCommand(events);
    this.present(events);
  }

  tick(): void {
    this.opponent?.play(this);
    this.coach?.beforeTick();
    this.scene.beforeTick();
    const events = this.run.tick();
    this.recentContacts.note(this.run.contacts);
    this.pacing.afterTick(events);
    this.ghosts?.tick();
    this.present(events);
  }

  animate(seconds: number): void {
    const { controls, pacing } = this;
    controls.advance(seconds, this.canFire && !this.coach?.isAdvising);
    this.callouts.advance(seconds);
    this.modeHud?.advance?.(seconds);
    this.announcer.followAim(seconds, this.guide()?.light ?? null);
    pacing.advance(seconds, controls.heldSeconds);
    this.ghosts?.seek();
    this.scene.animate(seconds, pacing.pace, pacing.subject);
  }

  paint(painter: Painter, blend: number): void {
    this.ghosts?.paint(painter, blend);
    this.coach?.paint(painter);
    this.scene.paint(painter, blend, this.aim, this.guide());
  }

  hud(): HudState {
    const { state, coach } = this;
    const hud = {
      readouts: readouts(state),
      actions: coach?.actions() ?? [],
      caption: coach?.caption || joinSentences(credit(state), briefing(state)),
      callout: this.callouts.words,
      intermission: this.pacing.isScreenDue ? intermission(state) : null,
    };
    return this.modeHud?.hud(hud) ?? hud;
  }

  useAction(id: string): void {
    this.coach?.use(id);
    this.modeHud?.useAction?.(id);
  }

  /** Turns the launcher to a point. */
  aimAt(aim: Vector): void {
    this.controls.aim = aim;
  }

  /** Call after the run has gone back in time. */
  afterRewind(): void {
    this.scene.forgetPast();
    this.ghosts?.beginTurn();
  }

  anticipate(command: Command): void {
    if (command.type === 'fire' && this.state.phase === 'aiming')
      this.aimAt(between(this.aim, command.aim, TURNING_SHARE));
  }

  recall(seen: SeenPieces | null): void {
    this.scene.recall(seen);
  }

  close(): void {
    this.coach?.cancel();
    this.host.endDrumroll();
  }

  proceed(): void {
    this.send({ type: 'continue' });
  }

  async inspect(): Promise<Inspection<PegGameTypes>> {
    return (await import('./inspect')).inspect(this);
  }

  /** The path to the first peg. Unless pegs move, it holds until the aim or the turn changes. */
  protected guide(): Guide | null {
    if (this.state.phase !== 'aiming' || this.controls.isCancelling) return null;
    const { aim } = this;
    const key = [aim.x, aim.y, this.commandsSent, hasPegsInMotion(this.state) && this.state.tick].join();
    if (this.latestGuide?.key !== key)
      this.latestGuide = { key, guide: this.forecaster.guide(this.run, aim) };
    return this.latestGuide.guide;
  }

  private get canFire(): boolean {
    return this.state.phase === 'aiming' && !this.opponent?.isUp;
  }

  private present(events: readonly Event[]): void {
    this.scene.react(events);
    this.sounds.react(events);
    this.announcer.react(events);
    this.callouts.react(events);
    this.coach?.react(events);
    this.modeHud?.react?.(events);
    if (events.some(({ type }) => WORTH_SAVING.includes(type))) this.host.checkpoint();
  }
}
