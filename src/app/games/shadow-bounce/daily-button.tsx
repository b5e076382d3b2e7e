import type { JSX } from 'preact';
import { choicesIn } from '../../../formats/game-format';
import type { Replay } from '../../../formats/replay';
import { pegFormat } from '../../../formats/shadow-bounce/format';
import { t } from '../../../i18n/translate';
import type { Command } from '../../../rules/shadow-bounce/messages';
import { night } from '../../../rules/shadow-bounce/modes/night';
import type { ProgressionHost } from '../../contracts/page-game';
import { Button } from '../../ui/buttons';
import { dailyNightTrophy, dailySeed, isDailySeed, streakOf, streakWords } from './daily';

/** Plays today's night run: on from the saved run if that is it, and otherwise from the start. */
export function DailyButton({ host }: { readonly host: ProgressionHost }): JSX.Element {
  const now = Date.now();
  const trophies = host.trophies();
  const best = trophies[dailyNightTrophy(dailySeed(now))];
  const streak = streakOf(trophies, now);
  const play = (): void => {
    const seed = dailySeed(Date.now());
    const saved = host.savedRun(night.id);
    if (saved?.seed === seed && isDaily(saved)) host.continueSaved(night.id);
    else host.play({ mode: night.id, seed }, []);
  };
  const name = best ? t('Daily night: {score, number}', { score: best }) : t('Daily night');
  return (
    <Button onPress={play}>
      {streak > 0 ? t('{name} ({streak})', { name, streak: streakWords(streak) }) : name}
    </Button>
  );
}

/** The level that a night run was begun at. */
export function chosenLevel({ commands }: Replay): number {
  const choices = choicesIn(pegFormat, commands) as Command[];
  return choices.find((command) => command.type === 'choose-level')?.level ?? 1;
}

/** Whether a night run is some day's daily. */
export function isDaily(run: Replay): boolean {
  return isDailySeed(run.seed) && run.boards.length === 0 && chosenLevel(run) === 1;
}
