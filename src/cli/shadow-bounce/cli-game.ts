import { Refusal } from '../../formats/refusal';
import { pegFormatWith } from '../../formats/shadow-bounce/format';
import { SETTINGS } from '../../formats/shadow-bounce/settings';
import { boardName } from '../../formats/text';
import type { Content } from '../../rules/shadow-bounce/content';
import { modeById } from '../../rules/shadow-bounce/modes/table';
import { redsAmong } from '../../rules/shadow-bounce/pegs';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import { rulesWith } from '../../rules/shadow-bounce/rules';
import { lookUp } from '../../rules/tables';
import { findNamed } from '../../sim/registry';
import { pegBotsFor } from '../../sim/shadow-bounce/bots';
import { aimedPlayer } from '../../sim/shadow-bounce/players';
import type { CommandLineGame } from '../cli-game';
import { judge } from './judge';
import { TRANSCRIPT } from './transcript';

/** Shadow Bounce on the command line, playing by these tables. */
export function shadowBounceWith(content: Content): Required<CommandLineGame<PegGameTypes>> {
  const rules = rulesWith(content);
  const hasPowers = (mode: string): boolean | undefined => modeById(mode, content.modes).hasPowers;
  return {
    format: pegFormatWith(content),
    rules,
    bots: pegBotsFor(rules),
    aimedPlayer,
    judge,
    withPower(player, mode, name) {
      if (!hasPowers(mode)) throw new Refusal([`The mode ${mode} has no choice of power.`]);
      const { id: power } = findNamed('power', content.powers, name, ({ id }) => id);
      return (state) =>
        state.phase === 'aiming' && state.power !== power ? [{ type: 'choose-power', power }] : player(state);
    },
    describeConditions: ({ mode, power, night }) => [
      ...(hasPowers(mode) ? [`with the power ${power}`] : []),
      ...(night ? [`at level ${night.level}`] : []),
    ],
    withLevel(player, mode, level) {
      const { levels = 0 } = modeById(mode, content.modes);
      if (levels === 0) throw new Refusal([`The mode ${mode} has no choice of level.`]);
      if (level > levels) throw new Refusal([`--level is ${level}; expected one from 1 to ${levels}.`]);
      return (state) => (state.night?.level === level ? player(state) : [{ type: 'choose-level', level }]);
    },
    contents(board, path) {
      const stated = SETTINGS.filter(
        ({ field }) => board[field] !== (field === 'name' ? boardName(path) : undefined),
      );
      const settings = Object.fromEntries(stated.map(({ key, field }) => [key, board[field]]));
      return stated.length > 0 ? { pegs: board.pegs, settings } : { pegs: board.pegs };
    },
    summarise({ pegs, goal }) {
      const blue = pegs.filter(({ colour }) => colour === 'blue').length;
      const total = pegs.length === 1 ? '1 peg' : `${pegs.length} pegs`;
      return `${total}: ${blue} blue (${redsAmong(pegs, goal !== undefined)} will turn red), ${pegs.length - blue} grey`;
    },
    describe: (event) => lookUp(TRANSCRIPT, event),
  };
}
