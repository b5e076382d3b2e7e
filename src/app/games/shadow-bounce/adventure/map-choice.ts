import { choicesIn } from '../../../../formats/game-format';
import type { Replay } from '../../../../formats/replay';
import { placeOnMap } from '../../../../formats/shadow-bounce/adventure-boards';
import { pegFormat } from '../../../../formats/shadow-bounce/format';
import type { Board } from '../../../../rules/shadow-bounce/board';
import type { Command } from '../../../../rules/shadow-bounce/messages';
import type { ProgressionHost } from '../../../contracts/page-game';
import { isDailyBoard } from './daily-board';

/** Who plays, and with which power. With none, it is the board's own. */
export interface MapChoice {
  readonly company: 'alone' | 'friend' | 'bot';
  readonly power: string | null;
}

/** Whether a saved run is of this board, or of an earlier ruleset's in its place, as chosen. */
export function isUnderWay(saved: Replay | null, choice: MapChoice, board: Board): boolean {
  if (saved?.boards[0]?.name !== board.name || placeOnMap(saved.boards) < 0) return false;
  const made = choicesIn(pegFormat, saved.commands) as Command[];
  const power = made.find((command) => command.type === 'choose-power')?.power ?? board.power;
  return (
    !isDailyBoard(saved) &&
    power === (choice.power ?? board.power) &&
    made.some(({ type }) => type === 'seat-bot') === (choice.company === 'bot')
  );
}

/** Plays a board as chosen: on from the saved run if that is of it, and otherwise from the start. */
export function playFromMap(host: ProgressionHost, choice: MapChoice, board: Board): void {
  const mode = modeOf(choice);
  const commands: Command[] = [
    ...(choice.company === 'bot' ? [{ type: 'seat-bot' } as const] : []),
    ...(choice.power ? [{ type: 'choose-power', power: choice.power } as const] : []),
  ];
  if (isUnderWay(host.savedRun(mode), choice, board)) host.continueSaved(mode);
  else host.play({ mode, boards: [board] }, commands);
}

/** The mode that a choice asks for. */
export function modeOf({ company }: MapChoice): string {
  return company === 'alone' ? 'adventure' : 'duel';
}
