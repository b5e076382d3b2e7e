import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasBegun } from '../../../formats/game-format';
import type { Replay } from '../../../formats/replay';
import type { Trophies } from '../../../formats/saves';
import { adventureBoards, powersAt } from '../../../formats/shadow-bounce/adventure-boards';
import type { Board, Power } from '../../../rules/shadow-bounce/board';
import type { Shell } from '../../shell';
import { Button } from '../../ui/buttons';
import { Screen, type ShellProps } from '../../ui/screen';
import { ChoiceRow } from '../../ui/setting-rows';
import { formatNumber } from '../../words';
import { dailyBoards, dailySeed, dailyTrophy, isDaily, streakOf } from './daily';
import './map.css';
import { frontier, STARS, starTrophy } from './stars';
import { Tile } from './tile';
import { POWER_WORDS } from './words';
import { WORLDS } from './worlds';

const COMPANIES = [
  ['alone', 'Alone'],
  ['friend', 'Duel a friend'],
  ['bot', 'Duel the bot'],
] as const;

/** The choices last from one visit to the map to the next. */
const company = signal<(typeof COMPANIES)[number][0]>('alone');
const power = signal<Power | null>(null);

/** Adventure's worlds, the daily board, and the choice of power and of company. */
export function MapScreen({ shell }: ShellProps): JSX.Element {
  const [boards, trophies] = [adventureBoards(), shell.progress.trophies()];
  const reached = frontier(boards, trophies);
  const stars = boards.flatMap((board) => STARS.filter((star) => starTrophy(board, star) in trophies)).length;
  const saved = savedRun(shell);
  const isResumable = company.value === 'alone' && saved && !isDaily(saved);
  const underWay = isResumable ? boards.findIndex(({ name }) => name === saved.boards[0]?.name) : -1;
  const worlds = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => worlds.current?.querySelector('.main')?.scrollIntoView({ block: 'center' }), []);
  return (
    <Screen kind="map" heading="Adventure">
      <div class="actions">
        <span class="badge large">
          ★ {stars} of {STARS.length * boards.length}
        </span>
        <DailyButton shell={shell} trophies={trophies} />
        <Button onPress={() => shell.stage.back()}>Back</Button>
      </div>
      <Choices powers={powersAt(reached)} />
      <div class="worlds" ref={worlds}>
        {WORLDS.map(({ name, idea, backdrop }, world) => (
          <section key={name} data-world={world} style={{ '--pattern': `url("${backdrop.pattern}")` }}>
            <h2>
              {name} <small>{idea}</small>
            </h2>
            {boards.map(
              (board, index) =>
                board.world === world && (
                  <Tile
                    key={board.name}
                    board={board}
                    trophies={trophies}
                    isLocked={index > reached}
                    isUnderWay={index === underWay}
                    isMain={index === (underWay >= 0 && underWay <= reached ? underWay : reached)}
                    onPress={() => (index === underWay ? resume(shell) : play(shell, board))}
                  />
                ),
            )}
          </section>
        ))}
      </div>
    </Screen>
  );
}

function Choices({ powers }: { readonly powers: readonly Power[] }): JSX.Element {
  return (
    <div class="settings">
      <ChoiceRow
        label="Players"
        options={COMPANIES}
        value={company.value}
        onChange={(value) => Object.assign(company, { value })}
      />
      {powers.length > 1 && (
        <ChoiceRow
          label="Power"
          options={[
            [null, "The board's own"],
            ...powers.map((each) => [each, POWER_WORDS[each][0]] as const),
          ]}
          value={power.value}
          onChange={(value) => Object.assign(power, { value })}
        />
      )}
      {power.value && <p>{POWER_WORDS[power.value].join(': ')}.</p>}
    </div>
  );
}

function DailyButton({ shell, trophies }: ShellProps & { readonly trophies: Trophies }): JSX.Element {
  const now = Date.now();
  const [best, streak] = [trophies[dailyTrophy(dailySeed(now))], streakOf(trophies, now)];
  const playToday = (): void => {
    const [seed, saved] = [dailySeed(Date.now()), savedRun(shell)];
    if (saved?.seed === seed && isDaily(saved)) {
      resume(shell);
      return;
    }
    shell.runs.play({ mode: 'adventure', seed, boards: dailyBoards(seed) });
    shell.runs.offerSaved();
  };
  return (
    <Button onPress={playToday}>
      Daily board{best ? `: ${formatNumber(best)}` : ''}
      {streak > 0 && ` (${streak}-day streak)`}
    </Button>
  );
}

/** The saved run, if it is one player's and has begun. */
function savedRun({ game: { format }, progress }: Shell): Replay | null {
  const run = progress.savedRun(format, 'adventure')?.run;
  return run?.mode === 'adventure' && hasBegun(format, run.commands) ? run : null;
}

function resume({ runs }: Shell): void {
  void runs.continueSaved('adventure');
}

function play({ runs, stage }: Shell, board: Board): void {
  const choice = power.value && { type: 'choose-power', power: power.value };
  runs.play({ mode: company.value === 'alone' ? 'adventure' : 'duel', boards: [board] });
  if (company.value === 'bot') stage.send({ type: 'seat-bot' });
  if (choice) stage.send(choice);
  runs.offerSaved();
}
