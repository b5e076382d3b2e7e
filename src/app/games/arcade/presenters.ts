import type { PanelCommand } from '../../../rules/run-state';
import type { Run } from '../../../sim/run';
import type { Player } from '../../../sim/script';
import type { Host } from '../../contracts/match';
import type { PageGame } from '../../contracts/page-game';
import type { Arcade, ArcadeTypes } from './arcade';
import { ArcadeMatch } from './match';

const START_AGAIN: PanelCommand<object> = { type: 'jump-to-board', board: 0 };

/** The parts of a `PageGame` that follow from its `Arcade`. */
export function presenters<Game extends ArcadeTypes>(
  arcade: Arcade<Game>,
): Pick<PageGame<Game>, 'format' | 'rules' | 'usesMargins' | 'canCaptureMouse' | 'present' | 'demonstrate'> {
  return {
    format: arcade.format,
    rules: arcade.rules,
    usesMargins: true,
    canCaptureMouse: true,
    present: (run, host, rival) => new ArcadeMatch(arcade, run, host, rival),
    demonstrate: (run, host) => new Demonstration(arcade, run, host),
  };
}

/** The scene behind the title: a bot plays, and starts again from the first board when its run is over. */
class Demonstration<Game extends ArcadeTypes> extends ArcadeMatch<Game> {
  private readonly pilot: Player<Game>;

  constructor(arcade: Arcade<Game>, run: Run<Game>, host: Host) {
    super(arcade, run, host);
    this.pilot = arcade.pilot(run.state.seed);
  }

  override tick(): void {
    const { run } = this;
    if (run.status !== 'playing' && this.isSettled) this.send(START_AGAIN);
    const mayPlay = !this.intermission || this.hud().intermission !== null;
    if (run.status === 'playing' && mayPlay)
      for (const command of this.pilot(run.state) ?? []) this.send(command);
    super.tick();
  }
}
