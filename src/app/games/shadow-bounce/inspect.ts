import { msg } from '../../../i18n/translatable';
import { TICKS_PER_SECOND } from '../../../rules/field';
import { isBucket } from '../../../rules/shadow-bounce/bucket';
import { hasPegsInMotion } from '../../../rules/shadow-bounce/moving-pegs';
import { POWERUP_SENSOR } from '../../../rules/shadow-bounce/powerup';
import type { PegGameTypes } from '../../../rules/shadow-bounce/rules';
import type { State } from '../../../rules/shadow-bounce/state';
import { TUNABLES } from '../../../rules/shadow-bounce/tuning';
import type { Vector } from '../../../rules/vector';
import type { PegRun } from '../../../sim/shadow-bounce/forecast';
import { Forecaster } from '../../../sim/shadow-bounce/forecast';
import { pegShots } from '../../../sim/shadow-bounce/shot-rules';
import type { Inspection, LabWords } from '../../contracts/inspection';
import type { RecentContacts } from '../../features/lab/recent-contacts';
import { modePageOf } from './mode-pages';

/** Longer than a ball can bounce, by rule 18 of docs/playing.md, with time left for it to fall. */
const PREDICTED_TICKS = (TUNABLES.overtimeSeconds.max + 10) * TICKS_PER_SECOND;
/** A powerup or a moving peg can change the path at any tick, but predicting it so often would stall the page. */
const POWERUP_REFRESH_TICKS = 15;

const WORDS: LabWords = {
  mover: msg('Ball'),
  numberedMover: (number) => msg('Ball {number}', { number }),
  struck: (number, speed) => msg('Peg {number} at {speed} px/tick', { number, speed }),
  touched(sensor) {
    if (isBucket(sensor)) return msg('Touched the bucket');
    if (sensor === POWERUP_SENSOR) return msg('Touched the powerup');
    return msg('Touched peg {number}', { number: sensor.replace(/\D/g, '') });
  },
  outcome: (pegs, seconds) =>
    msg('{pegs, plural, one {# peg} other {# pegs}} in {seconds} s', { pegs, seconds }),
};

/** What the lab needs of a match of Shadow Bounce. */
interface InspectedPegMatch {
  readonly run: PegRun;
  readonly recentContacts: RecentContacts;
  readonly state: State;
  readonly aim: Vector;
  readonly commandsSent: number;
}

/** Opens a match to the lab. */
export function inspect(match: InspectedPegMatch): Inspection<PegGameTypes> {
  return {
    ...pegShots,
    ...modePageOf(match.state).inspection?.(match.state),
    mode: match.state.mode,
    words: WORDS,
    hasTurns: true,
    firstThrow: { type: 'throw-ball', at: { x: 240, y: 120 }, velocity: { x: 7, y: -2 } },
    extras: [[msg('Force a powerup'), { type: 'force-powerup' }]],
    shot: () => (match.state.phase === 'aiming' ? { type: 'fire', aim: match.aim } : null),
    stands: (peg) => match.state.pegs[peg]?.standing ?? false,
    contacts: () => match.recentContacts.all,
    predictedPaths: predictor(match),
  };
}

function predictor(match: InspectedPegMatch): () => readonly Vector[][] {
  const forecaster = new Forecaster();
  let latest = { key: '', paths: [] as Vector[][] };
  return () => {
    const { run, state, aim } = match;
    const powerupTime =
      (state.powerup || hasPegsInMotion(state)) && Math.floor(state.tick / POWERUP_REFRESH_TICKS);
    const key = [
      match.commandsSent,
      ...(state.phase === 'aiming' ? [aim.x, aim.y, powerupTime] : [state.phase]),
    ].join();
    if (key !== latest.key) latest = { key, paths: forecaster.paths(run, aim, PREDICTED_TICKS) };
    return latest.paths;
  };
}
