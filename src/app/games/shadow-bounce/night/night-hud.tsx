import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import type { Event } from '../../../../rules/shadow-bounce/messages';
import { freeShotWorth } from '../../../../rules/shadow-bounce/night/levels';
import { nightOf } from '../../../../rules/shadow-bounce/night/night';
import { earningsOf, multiplierOf, worthOf } from '../../../../rules/shadow-bounce/night/shot';
import { twistOn } from '../../../../rules/shadow-bounce/night/twists';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { HudState, Intermission, View } from '../../../contracts/hud';
import type { Host } from '../../../contracts/match';
import type { ModeHud } from '../mode-page';
import { EarningsList } from './earnings-list';
import { FieldOverlay, type PastOffer } from './field-overlay';
import { HeldList } from './held-list';
import { OfferScreen } from './offer-screen';
import { metTrophy } from './trophies';
import {
  boardEarnings,
  endingWords,
  hoursCleared,
  hourTitle,
  nightBriefing,
  nightReadouts,
  resultLines,
  twistWords,
} from './words';

/** How long a replay goes on showing an offer once it has been answered. */
const PICK_SECONDS = 3;
/** The same, when it is in the way of a shot. */
const LEAST_PICK_SECONDS = 1.25;

/** What the HUD and the screens say of a night run. */
export class NightHud implements ModeHud {
  /** The latest offer, which the state forgets at the pick. */
  private offered: readonly string[];
  private unmet: readonly string[] = [];
  private pick: { readonly upgrade: string; secondsLeft: number } | null = null;

  /** `isPlayed` tells the player's own run from a replay. */
  constructor(
    private readonly state: State,
    private readonly host: Host,
    private readonly isPlayed: boolean,
  ) {
    this.offered = state.offer;
  }

  /** Whether nothing that it shows is about to pass. */
  get isSettled(): boolean {
    return this.pick === null;
  }

  /** Takes note of offers and picks. */
  react(events: readonly Event[]): void {
    for (const event of events) {
      if (event.type === 'upgrades-offered') this.meet(event.upgrades);
      if (event.type === 'shot-fired') this.advance(PICK_SECONDS - LEAST_PICK_SECONDS);
      if (event.type === 'upgrade-picked' && !this.isPlayed && this.offered.includes(event.upgrade))
        this.pick = { upgrade: event.upgrade, secondsLeft: PICK_SECONDS };
    }
  }

  /** Lets time pass. */
  advance(seconds: number): void {
    if (!this.pick) return;
    this.pick.secondsLeft -= seconds;
    if (this.pick.secondsLeft <= 0) this.pick = null;
  }

  /** Classic's HUD, made the night's. */
  hud(classic: HudState): HudState {
    const { state } = this;
    const { upgrades } = nightOf(state);
    const twist = twistOn(state.seed, state.board);
    return {
      ...classic,
      readouts: nightReadouts(state, classic.readouts),
      caption: classic.caption || nightBriefing(state),
      overlay: this.overlay(twist && t(twist.name)),
      inventory: {
        label: t('Upgrades'),
        view: view(HeldList, { upgrades, twist: twist && twistWords(twist) }),
      },
      intermission: classic.intermission && this.intermission(classic.intermission),
    };
  }

  private meet(upgrades: readonly string[]): void {
    this.offered = upgrades;
    this.pick = null;
    if (!this.isPlayed) return;
    const fresh = this.host.award(Object.fromEntries(upgrades.map((id) => [metTrophy(id), 1])));
    this.unmet = upgrades.filter((id) => fresh.includes(metTrophy(id)));
  }

  private overlay(twist: string | undefined): View {
    const { state } = this;
    const { upgrades, shot } = nightOf(state);
    return view(FieldOverlay, {
      held: upgrades.map((held) => ({ ...held, acts: earningsOf(state, held.id).acts })),
      shot: {
        points: shot.points,
        multiplier: multiplierOf(shot),
        worth: worthOf(shot),
        target: freeShotWorth(state),
        isWonBack: state.tally.hasFreeShot,
      },
      twist,
      pastOffer: this.pastOffer(),
    });
  }

  private pastOffer(): PastOffer | undefined {
    const isShown = !this.isPlayed && (this.pick !== null || this.state.offer.length > 0);
    return isShown ? { upgrades: this.offered, picked: this.pick?.upgrade } : undefined;
  }

  private intermission(classic: Intermission): Intermission {
    if (classic.kind !== 'summary') return summary(this.state, classic);
    // A long enough set of boards can use up every upgrade.
    return this.state.offer.length > 0 ? { ...classic, choice: this.offer() } : classic;
  }

  private offer(): Intermission['choice'] {
    const { state, unmet } = this;
    const { upgrades: held, rerolls, passedOver } = nightOf(state);
    const twist = twistOn(state.seed, state.board + 1);
    const data = {
      upgrades: state.offer,
      unmet,
      held,
      rerolls,
      cleared: t('Hour {hour} of {hours} cleared: {board}', {
        hour: state.board + 1,
        hours: state.boards.length,
        board: hourTitle(state),
      }),
      earned: boardEarnings(state),
      twist: twist && twistWords(twist),
    };
    return { data, draw: (host) => <OfferScreen key={passedOver.length} {...data} host={host} /> };
  }
}

function summary(state: State, classic: Intermission): Intermission {
  const { upgrades, bestShot } = nightOf(state);
  const rows = upgrades.map((held) => ({ ...held, ...earningsOf(state, held.id) }));
  return {
    kind: classic.kind,
    heading: classic.kind === 'won' ? t('Dawn') : classic.heading,
    message: endingWords(state),
    figures: [
      { label: t('Hours'), value: hoursCleared(state), suffix: `/${state.boards.length}` },
      { label: t('Best shot'), value: bestShot, countsUp: true },
      { label: t('Score'), value: state.score, countsUp: true },
    ],
    details: rows.length > 0 ? view(EarningsList, { rows }) : undefined,
    resultLines: resultLines(state),
  };
}

function view<Props extends object>(Component: (props: Props) => JSX.Element, data: Props): View {
  return { data, draw: () => <Component {...data} /> };
}
