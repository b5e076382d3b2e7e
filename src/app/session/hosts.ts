import { standardSetup } from '../../sim/playable';
import { Run } from '../../sim/run';
import { ENTRANCE_SECONDS, type Host, type Match, NO_HOST } from '../contracts/match';
import type { PageGame } from '../contracts/page-game';
import { flyToReadout } from '../effects/spark';
import type { Bindings } from '../services/bindings';
import type { Notices } from '../services/notices';
import type { Speaker } from '../services/speaker';
import type { Preferences } from '../services/storage/preferences';
import type { PlayerProgress } from '../services/storage/progress';

interface HostParts {
  readonly preferences: Preferences;
  readonly bindings: Bindings;
  readonly speaker: Speaker;
  readonly notices: Notices;
  readonly progress: PlayerProgress;
}

const SEED_RANGE = 1_000_000;

/** A seed short enough to read out to a friend. */
export function freshSeed(): number {
  const [word = 0] = crypto.getRandomValues(new Uint32Array(1));
  return word % SEED_RANGE;
}

/** The match that plays itself behind a game's title. It is seen, but not heard, announced or saved. */
export function demonstration(game: PageGame, preferences: Preferences): Match {
  const { state } = game.rules.start(standardSetup(game, freshSeed(), game.titleBoards?.()));
  const match = game.demonstrate(new Run(game.rules, state), {
    ...NO_HOST,
    get prefersStillness() {
      return preferences.prefersStillness.value;
    },
  });
  // A menu may cover the title before its first frame, and should not find the field dark and empty.
  match.animate(ENTRANCE_SECONDS);
  return match;
}

/** The page, for the match in hand. */
export function liveHost(
  { preferences, bindings, speaker, notices, progress }: HostParts,
  checkpoint: () => void,
): Host {
  return {
    get prefersStillness() {
      return preferences.prefersStillness.value;
    },
    get isOneSwitch() {
      return preferences.settings.value.isOneSwitch;
    },
    prompts: bindings,
    play: (cue) => speaker.play(cue),
    endDrumroll: () => speaker.endDrumroll(),
    announce: (text) => notices.announce(text),
    flyToReadout(from, id) {
      if (!this.prefersStillness) flyToReadout(from, id);
    },
    complain: (heading, details) => notices.error('match', heading, details),
    checkpoint,
    award(trophies) {
      const held = progress.trophies();
      const fresh = Object.keys(trophies).filter((name) => !(name in held));
      progress.addTrophies(trophies);
      return fresh;
    },
  };
}
