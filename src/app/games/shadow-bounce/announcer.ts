import { FIELD } from '../../../rules/field';
import { currentBoard } from '../../../rules/run-state';
import { LAUNCHER } from '../../../rules/shadow-bounce/balls';
import { isHanging } from '../../../rules/shadow-bounce/hanging-pegs';
import { kindValue } from '../../../rules/shadow-bounce/kinds/kind';
import { lantern } from '../../../rules/shadow-bounce/kinds/lantern';
import { prism } from '../../../rules/shadow-bounce/kinds/prism';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { redsLeft } from '../../../rules/shadow-bounce/pegs';
import type { State } from '../../../rules/shadow-bounce/state';
import type { LightPreview } from '../../../sim/shadow-bounce/light-preview';
import type { Host } from '../../contracts/match';
import { count } from '../../text/words';
import { calloutOf } from './adventure/words';
import { SHOTS_READOUT } from './words';

/** What the aim would set off is said once it has been the same for this long. */
const AIM_REST_SECONDS = 0.6;

/** Tells the player of shots won back with a spark, and a screen reader of each turn's result and of light in the aim. */
export class Announcer {
  /** The events of the latest shot. */
  protected turn: Event[] = [];
  private aim = { words: '', seconds: 0 };

  constructor(
    protected readonly state: State,
    protected readonly host: Host,
    private readonly puzzle: { readonly standing: string } | null = null,
  ) {}

  /** Takes the events of one tick or command. */
  react(events: readonly Event[]): void {
    const { state, host } = this;
    for (const event of events) {
      if (event.type === 'shot-fired') this.turn = [];
      this.turn.push(event);
      if (event.type === 'free-shot') host.flyToReadout(state.balls[0]?.at ?? LAUNCHER, SHOTS_READOUT);
      if (event.type === 'ball-left' && event.caught && !event.winsNoShot)
        host.flyToReadout({ x: event.x, y: FIELD.height }, SHOTS_READOUT);
      const news = [event.type === 'turn-started' && this.turnNews(event.turn), calloutOf(event, state)];
      if (news.some(Boolean)) host.announce(`${news.filter(Boolean).join('. ')}.`);
    }
  }

  /** Call once a frame, with the light that the aim would set off. */
  followAim(seconds: number, light: LightPreview | null): void {
    const words = light ? this.describeLight(light) : '';
    const before = words === this.aim.words ? this.aim.seconds : 0;
    this.aim = { words, seconds: before + seconds };
    if (words && before < AIM_REST_SECONDS && this.aim.seconds >= AIM_REST_SECONDS) this.host.announce(words);
  }

  /** The board that a turn opens, or else what the turn before it did. */
  protected describe(turn: number): string {
    return turn === 1 ? describeBoard(this.state) : describeTurn(this.turn);
  }

  protected describeLight({ flashes, beams, taken }: LightPreview): string {
    const reached = new Set(flashes.flatMap((flash) => flash.reached)).size;
    const lanterns = reached + (beams.length > 0 ? flashes.length : 0);
    const onward = lanterns > 0 ? ` and reach ${count(lanterns, 'lantern')}` : '';
    return `Aiming at a ${beams.length > 0 ? 'prism' : 'lantern'}. Its light would take ${count(taken.length, 'peg')}${onward}.`;
  }

  private turnNews(turn: number): string {
    const { shots, score } = this.state;
    const news = this.describe(turn);
    if (this.puzzle) return `${news}. ${this.puzzle.standing}`;
    return `${news}. ${count(redsLeft(this.state), 'red peg')} and ${count(shots, 'shot')} left. Score ${score}`;
  }
}

function describeBoard(state: State): string {
  const { pegs } = currentBoard(state);
  const pieces = [lantern, prism].flatMap((kind) =>
    unlessNone(pegs.filter((peg) => kindValue(peg, kind)).length, kind.name),
  );
  return [
    `Board ${state.board + 1}`,
    ...pieces,
    ...unlessNone(pegs.filter(isHanging).length, 'hanging peg'),
  ].join(', ');
}

function describeTurn(events: readonly Event[]): string {
  const times = (type: Event['type']): number => events.filter((event) => event.type === type).length;
  const catches = events.filter((event) => event.type === 'ball-left' && event.caught).length;
  return [
    `${count(times('peg-destroyed'), 'peg')} cleared`,
    ...unlessNone(times('lantern-flashed'), 'lantern', ' flashed'),
    ...unlessNone(times('beam-cast'), 'beam', ' cast'),
    ...unlessNone(times('shade-lifted'), 'shade', ' lifted'),
    ...unlessNone(catches, 'ball', ' caught'),
  ].join(', ');
}

function unlessNone(number: number, noun: string, verb = ''): string[] {
  return number > 0 ? [count(number, noun) + verb] : [];
}
