import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Picture } from '../../render/renderer';
import { Recording } from '../../sim/recording';
import type { Intermission } from '../contracts/hud';
import type { Match } from '../contracts/match';
import type { PageGame } from '../contracts/page-game';
import type { BoardFile } from '../services/file-dialogs';
import type { Tasks } from '../services/tasks';
import { HudModel } from './hud-model';
import type { Ticking } from './tick-clock';

/** A screen that the player opens over the title or a run. A feature's or a game's own comes as a component. */
export type Menu = 'pause' | 'help' | 'settings' | 'controls' | 'scores' | 'inventory' | (() => JSX.Element);

/** What is in view: a screen, or with `play` the player's run and nothing over it. */
export type Front = Menu | Intermission['kind'] | 'task' | 'editor' | 'replay' | 'title' | 'play';

/** Something that drives the field in the player's place, such as a replay. */
export interface Playback extends Ticking {
  readonly isPlaying: Signal<boolean>;
  /** Pauses or plays. */
  toggle(): void;
  controls?(): JSX.Element;
}

/** The editor. While it is open, the field either shows its board or is a trial of it. */
export interface EditorSession {
  readonly picture: ReadonlySignal<Picture>;
  /** Its whole screen. `holdCanvas` is the ref of the element in which the picture belongs. */
  view(holdCanvas: (field: HTMLElement | null) => void): JSX.Element;
  /** Switches between editing and a trial. */
  toggle(): void;
  /** Takes board files into the library. */
  import(files: readonly BoardFile[]): Promise<void>;
  close(): void;
}

/** What is on the field, and the menus over it. The last menu is the one in view. */
interface Showing {
  readonly match: Match;
  readonly menus: readonly Menu[];
  readonly isOnTitle: boolean;
}

interface Screens extends Showing {
  readonly game: PageGame;
  readonly playback: Playback | null;
  /** What a playback covers, to go back to. */
  readonly covered: Showing | null;
  readonly editor: EditorSession | null;
  readonly isEditing: boolean;
}

const NOTHING_OPEN = { menus: [], playback: null, covered: null, editor: null, isEditing: false };

/** What is on the field and what covers it. Only the methods here change that. */
export class ScreenStack {
  private readonly state: Signal<Screens>;
  private readonly chosen = this.select('game');
  /** Behind the title it is a demonstration. */
  readonly match = this.select('match');
  readonly isOnTitle = this.select('isOnTitle');
  readonly playback = this.select('playback');
  readonly editor = this.select('editor');
  /** Whether the editor is open, and not on a trial. */
  readonly isEditing = this.select('isEditing');
  /** The menu in view, if any. */
  readonly menu = computed(() => this.state.value.menus.at(-1));
  readonly hud = new HudModel();
  /** Whether a menu, the editor or work in hand hides the field. */
  readonly isCovered = computed(
    () => Boolean(this.menu.value ?? this.tasks.current.value) || this.isEditing.value,
  );
  readonly front = computed((): Front => {
    const { menus, isEditing, playback, isOnTitle } = this.state.value;
    const menu = this.tasks.current.value ? 'task' : menus.at(-1);
    if (menu) return menu;
    if (isEditing) return 'editor';
    if (playback) return 'replay';
    return isOnTitle ? 'title' : (this.hud.intermission.value?.kind ?? 'play');
  });
  /** How many screens the player could close, one after another. A trial counts as one over the editor. */
  readonly depth = computed(() => {
    const { editor, isEditing, covered, menus } = this.state.value;
    const editing = editor ? (isEditing ? 1 : 2) : 0;
    const replay = covered ? 1 + covered.menus.length : 0;
    return editing + replay + menus.length + (this.tasks.current.value ? 1 : 0);
  });
  /** Whether the field is taking input, with no screen over it. */
  readonly isInPlay = computed(() => this.front.value === 'play');

  /** It starts on a game's title, with `match` playing itself behind. */
  constructor(
    game: PageGame,
    match: Match,
    private readonly tasks: Tasks,
  ) {
    this.state = signal<Screens>({ ...NOTHING_OPEN, game, match, isOnTitle: true });
  }

  /** The game whose title or run is on the field. */
  get game(): PageGame {
    return this.chosen.value;
  }

  /** The player's own run, if that is what is on the field. */
  get recording(): Recording | null {
    const { run } = this.match.value;
    return run instanceof Recording ? run : null;
  }

  /** The match's own screen, if it has one and nothing covers it. */
  get shownIntermission(): Intermission | null {
    return this.isCovered.value ? null : this.hud.intermission.value;
  }

  /** Whether the run is in view, either bare or under one of these screens. */
  isShowing(screens: readonly Front[]): boolean {
    return this.isInPlay.value || screens.includes(this.front.value);
  }

  /** Closes everything, and shows a game's title over a match that plays itself. */
  showTitle(game: PageGame, match: Match): void {
    this.replaceAll({ game, match, isOnTitle: true, editor: null });
  }

  /** Closes everything, and shows a run. */
  showRun(match: Match): void {
    this.replaceAll({ match, isOnTitle: false, editor: null });
  }

  /** Shows a test run of the editor's board. The editor stays open under it. */
  showTrial(match: Match): void {
    this.replaceAll({ match, isOnTitle: false, editor: this.editor.peek() });
  }

  /** Opens the editor over the title. */
  openEditor(editor: EditorSession): void {
    this.change({ editor, isEditing: true });
  }

  /** Leaves a trial, and anything opened over it, for the editor. */
  returnToEditor(): void {
    batch(() => {
      this.letGo();
      this.endPlayback();
      this.match.peek().close?.();
      this.change({ menus: [], isEditing: this.editor.peek() !== null });
    });
  }

  /** Gives the field to a playback, keeping what was there. */
  startPlayback(playback: Playback, shown: Match): void {
    const { match, menus, isOnTitle, covered } = this.state.peek();
    const kept = covered ?? { match, menus, isOnTitle };
    this.changeMatch({ match: shown, menus: [], isOnTitle: false, playback, covered: kept });
  }

  /** Goes back to what a playback covered. */
  endPlayback(): void {
    const { covered } = this.state.peek();
    if (covered) this.changeMatch({ ...covered, playback: null, covered: null });
  }

  /** Opens a menu over whatever is in view. One that is open already comes to the top. */
  open(menu: Menu): void {
    this.letGo();
    this.change({ menus: [...this.state.peek().menus.filter((other) => other !== menu), menu] });
  }

  /** Closes the menu in view. */
  back(): void {
    this.change({ menus: this.state.peek().menus.slice(0, -1) });
  }

  /** Closes work in hand, a menu or a replay, and gives whether there was one. */
  closeOverlay(): boolean {
    if (this.tasks.current.value) this.tasks.cancel();
    else if (this.menu.value) this.back();
    else if (this.playback.value) this.endPlayback();
    else return false;
    return true;
  }

  /** Lets go of everything held, because the device's own release may never arrive. */
  letGo(): void {
    this.match.value.act({ type: 'steer', amount: 0 });
    this.match.value.act({ type: 'release', isCancelled: true });
  }

  /** Brings the HUD and the screens up to date with the run. */
  refresh(): void {
    this.hud.take(this.match.value, this.recording);
    if (this.hud.intermission.peek()) this.letGo();
  }

  private select<Key extends keyof Screens>(key: Key): ReadonlySignal<Screens[Key]> {
    return computed(() => this.state.value[key]);
  }

  private replaceAll(changes: Partial<Screens>): void {
    this.tasks.cancel();
    if (!changes.editor) this.editor.peek()?.close();
    this.changeMatch({ ...NOTHING_OPEN, ...changes });
  }

  private changeMatch(changes: Partial<Screens>): void {
    this.match.peek().close?.();
    batch(() => {
      this.change(changes);
      this.refresh();
    });
  }

  private change(changes: Partial<Screens>): void {
    this.state.value = { ...this.state.peek(), ...changes };
  }
}
