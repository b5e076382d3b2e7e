import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Trophies } from '../../../formats/saves';
import { adventureBoards, powersAt } from '../../../formats/shadow-bounce/adventure-boards';
import type { Setup } from '../../../rules/contract';
import type { Board, Power } from '../../../rules/shadow-bounce/board';
import type { Command } from '../../../rules/shadow-bounce/messages';
import type { Shell } from '../../shell';
import { Button } from '../../ui/buttons';
import { Screen, type ShellProps } from '../../ui/screen';
import { ChoiceRow } from '../../ui/setting-rows';
import { count, formatNumber } from '../../words';
import { dailyBoards, dailySeed, dailyTrophy, streakOf } from './daily';
import './map.css';
import { frontier, STARS, starTrophy } from './stars';
import { Thumbnail } from './thumbnail';
import { POWER_WORDS } from './words';
import { WORLDS } from './worlds';

type Company = 'alone' | 'friend' | 'bot';

interface TileProps {
  readonly board: Board;
  readonly trophies: Trophies;
  readonly state: 'locked' | 'open' | 'next';
  onPress(): void;
}

const COMPANIES = [
  ['alone', 'Alone'],
  ['friend', 'Duel a friend'],
  ['bot', 'Duel the bot'],
] as const;

/** Adventure's worlds, the daily board, and the choice of power and of company. */
export function MapScreen({ shell }: ShellProps): JSX.Element {
  const boards = useMemo(adventureBoards, []);
  const trophies = shell.progress.trophies();
  const reached = frontier(boards, trophies);
  const company = useSignal<Company>('alone');
  const power = useSignal<Power | null>(null);
  const worlds = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => worlds.current?.querySelector('.main')?.scrollIntoView({ block: 'center' }), []);
  const stars = boards.flatMap((board) => STARS.filter((star) => starTrophy(board, star) in trophies)).length;
  const play = (board: Board): void =>
    start(shell, { mode: company.value === 'alone' ? 'adventure' : 'duel', boards: [board] }, [
      ...(company.value === 'bot' ? [{ type: 'seat-bot' } as const] : []),
      ...(power.value ? [{ type: 'choose-power', power: power.value } as const] : []),
    ]);
  return (
    <Screen kind="map" heading="Adventure">
      <div class="actions">
        <span class="badge large">
          ★ {stars} of {STARS.length * boards.length}
        </span>
        <DailyButton shell={shell} trophies={trophies} />
        <Button onPress={() => shell.stage.back()}>Back</Button>
      </div>
      <div class="settings">
        <ChoiceRow
          label="Play"
          options={COMPANIES}
          value={company.value}
          onChange={(value) => Object.assign(company, { value })}
        />
        {powersAt(reached).length > 1 && (
          <ChoiceRow
            label="Power"
            options={[
              [null, "The board's own"],
              ...powersAt(reached).map((each) => [each, POWER_WORDS[each][0]] as const),
            ]}
            value={power.value}
            onChange={(value) => Object.assign(power, { value })}
          />
        )}
      </div>
      <div class="worlds" ref={worlds}>
        {WORLDS.map(({ name, idea }, world) => (
          <section key={name} data-world={world}>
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
                    state={index > reached ? 'locked' : index === reached ? 'next' : 'open'}
                    onPress={() => play(board)}
                  />
                ),
            )}
          </section>
        ))}
      </div>
    </Screen>
  );
}

function Tile({ board, trophies, state, onPress }: TileProps): JSX.Element {
  const earned = STARS.map((star) => starTrophy(board, star) in trophies);
  const best = trophies[starTrophy(board, 'cleared')];
  return (
    <button
      type="button"
      class={state === 'next' ? 'tile main' : 'tile'}
      disabled={state === 'locked'}
      aria-label={`${board.name}, ${state === 'locked' ? 'locked' : count(earned.filter(Boolean).length, 'star')}`}
      title={`Par ${board.par}.${best ? ` Best ${formatNumber(best)}.` : ''}`}
      onClick={onPress}
    >
      <Thumbnail board={board} />
      {board.name}
      <span class="stars">
        {state === 'locked' ? 'Locked' : earned.map((isEarned) => (isEarned ? '★' : '☆')).join('')}
      </span>
    </button>
  );
}

function DailyButton({ shell, trophies }: ShellProps & { readonly trophies: Trophies }): JSX.Element {
  const now = Date.now();
  const [best, streak] = [trophies[dailyTrophy(dailySeed(now))], streakOf(trophies, now)];
  const play = (): void => {
    const seed = dailySeed(Date.now());
    start(shell, { mode: 'adventure', seed, boards: dailyBoards(seed) }, []);
  };
  return (
    <Button onPress={play}>
      Daily board{best !== undefined && `: ${formatNumber(best)}`}
      {streak > 0 && ` (${streak}-day streak)`}
    </Button>
  );
}

function start({ runs, stage }: Shell, setup: Partial<Setup>, commands: readonly Command[]): void {
  runs.play(setup);
  runs.reloadStored();
  for (const command of commands) stage.send(command);
  // One board is soon played again, but a Classic run is worth a warning.
  if (runs.saved.value?.run.mode === 'classic') runs.offerSaved('You have a saved run', 'Continue it');
}
