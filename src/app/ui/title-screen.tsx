import type { JSX } from 'preact';
import { msg } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import type { Uses } from '../session/parts';
import { labelOf, verbOf, type WayIn, waysIn } from '../session/ways-in';
import { formatRecord } from '../text/words';
import { Button } from './buttons';
import { ProgressionButton } from './progression-button';
import { Screen } from './screen';
import { useScanning } from './use-scanning';

type ExtrasParts = Uses<'screens' | 'saver' | 'features' | 'isLabOpen'>;
type TitleParts = ExtrasParts &
  Uses<'runs' | 'driver' | 'games' | 'notices' | 'progress' | 'preferences' | 'tasks'>;

/** The game's name, one main way in, and all else more quietly. The live scene shows beside or between them. */
export function TitleScreen(parts: TitleParts): JSX.Element {
  const { screens, runs, saver } = parts;
  const { game } = screens;
  const { title, tagline, progressions = [] } = game;
  const maps = progressions.filter(({ nextBoardNumber }) => nextBoardNumber);
  const featured = progressions.filter((progression) => !maps.includes(progression));
  const settings = parts.preferences.settings.value;
  const [main, ...others] = waysIn(game, {
    savedModes: saver.savedModes.value,
    lastMode: settings.mode,
    trophies: parts.progress.trophies(),
  });
  const isScanning = settings.isOneSwitch && featured.length > 0;
  useScanning(isScanning);
  const take = ({ kind, mode }: WayIn): void =>
    void (kind === 'continue' ? runs.continueSaved(mode) : runs.introduceMode(mode));
  return (
    <Screen key={title} kind="title" heading={title}>
      <p class="tagline">{t(tagline)}</p>
      <div class="title-menu">
        <div class="lead" data-scanning={isScanning}>
          <Button main onPress={() => take(main)}>
            {verbOf(main)} {main.subject && <small>{main.subject}</small>}
          </Button>
          {featured.map((progression) => (
            <ProgressionButton key={progression.modes[0]} {...parts} progression={progression} />
          ))}
        </div>
        <div class="actions modes">
          {maps.map((map) => (
            <ProgressionButton
              key={map.modes[0]}
              {...parts}
              progression={map}
              label={t('{name} map', { name: map.label })}
            />
          ))}
          {others.map((way) => (
            <Button key={`${way.kind} ${way.mode}`} onPress={() => take(way)}>
              {labelOf(way)}
            </Button>
          ))}
        </div>
        {!game.set && <GamePicker {...parts} />}
        <Extras {...parts} />
      </div>
    </Screen>
  );
}

function Extras({ screens, saver, features, isLabOpen }: ExtrasParts): JSX.Element {
  const [first] = saver.standings.value;
  const toggleLab = (): void => {
    isLabOpen.value = !isLabOpen.value;
  };
  return (
    <div class="actions quiet">
      <Button onPress={() => features.openEditor()}>{t('Editor')}</Button>
      <Button onPress={toggleLab}>{t('Lab')}</Button>
      <Button onPress={() => features.pickFiles()}>{t('Open files')}</Button>
      <Button onPress={() => screens.open('settings')}>{t('Settings')}</Button>
      <Button onPress={() => screens.open('help')}>{t('Help')}</Button>
      {first?.scores[0] && (
        <Button onPress={() => screens.open('scores')}>
          {t('Best {record}', { record: formatRecord(first.leaderboard, first.scores[0]) })}
        </Button>
      )}
    </div>
  );
}

function GamePicker(parts: Uses<'screens' | 'runs' | 'games' | 'notices'>): JSX.Element {
  const { screens, games } = parts;
  const choose = async (name: string): Promise<void> => {
    const game = await games.load(name);
    // The player may have started a run while it was being fetched.
    if (screens.isOnTitle.value && game !== screens.game) parts.runs.showTitle(game);
  };
  return (
    <fieldset class="choices games" aria-label={t('Game')}>
      {games.listings.map(({ name, title }) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === screens.game.format.name}
          onClick={() =>
            void parts.notices.attempt('game', msg('{name} did not open', { name: title }), () =>
              choose(name),
            )
          }
        >
          {title}
        </button>
      ))}
    </fieldset>
  );
}
