import type { JSX } from 'preact';
import type { Preset } from '../../../formats/saves';
import { presetNamed, readAnyTuning } from '../../../formats/tuning';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { LATEST_RULESET } from '../../../rules/rulesets';
import { changesFrom } from '../../../rules/tunables';
import { fetchBoards } from '../../services/fetched';
import { PresetStore } from '../../services/storage/presets';
import type { Uses } from '../../session/parts';
import { modeName } from '../../text/words';
import { Button } from '../../ui/buttons';
import { forgetLink } from '../../ui/link-box';
import { Screen } from '../../ui/screen';
import { valueText } from './value-text';
import '../../ui/table.css';

type OfferParts = Uses<'screens' | 'runs' | 'games' | 'notices' | 'saves' | 'isLabOpen'>;

/** Offers to play with the tuning in a link or a file. Throws a `Refusal` if it is not sound. */
export async function offerTuning(parts: OfferParts, text: string): Promise<void> {
  const { screens, runs, games } = parts;
  const shared = readAnyTuning(text, screens.game.format, await games.formats());
  const game = await games.load(shared.game);
  // A file that names no mode is meant for the one being played.
  const played = game === screens.game ? screens.recording?.setup.mode : undefined;
  const mode = shared.mode ?? played ?? game.format.modes[0];
  const tuning = { ...game.format.tuning(mode, LATEST_RULESET), ...shared.tuning };
  const preset = { game: shared.game, mode, name: shared.name?.trim() ?? '', tuning };
  await fetchBoards(game.format, [mode]);
  runs.pause();
  if (game !== screens.game || screens.editor.value) runs.showTitle(game);
  screens.open(() => <TuningOffer {...parts} preset={preset} />);
}

function TuningOffer({
  preset,
  screens,
  runs,
  notices,
  saves,
  isLabOpen,
}: OfferParts & { readonly preset: Preset }): JSX.Element {
  const { format, title } = screens.game;
  const { mode, tuning } = preset;
  const name = preset.name || t('Shared tuning');
  const standard = format.tuning(mode, LATEST_RULESET);
  const changed = changesFrom(standard, tuning);
  const changes = Object.entries(format.tunables).filter(([field]) => field in changed);
  const play = (): void => {
    forgetLink();
    runs.playWithTuning(mode, tuning);
  };
  const tune = (): void => {
    play();
    isLabOpen.value = true;
  };
  const keep = (): void => {
    new PresetStore(saves).adopt([
      { ...preset, name: presetNamed(format, name) ? t('{preset} (shared)', { preset: name }) : name },
    ]);
    notices.note('presets', msg("It is among the lab's presets"), { seconds: 3 });
  };
  return (
    <Screen kind="offer" heading={t('A tuning for {game}', { game: title })}>
      <p style={{ overflowWrap: 'anywhere' }}>
        <b>{name}</b>
        <br />
        {format.modes.length > 1 && `${t('Mode: {mode}.', { mode: modeName(mode) })} `}
        {changes.length > 0 ? t('Runs with it are unranked.') : t("It is the mode's own.")}
      </p>
      {changes.length > 0 && (
        <table>
          <thead>
            <tr>
              {[t('tunable|Setting'), t('Usually'), t('in-this-tuning|Here')].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {changes.map(([field, tunable]) => (
              <tr key={field}>
                <th scope="row">{t(tunable.label)}</th>
                <td>{valueText(tunable, Reflect.get(standard, field))}</td>
                <td>{valueText(tunable, Reflect.get(tuning, field))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div class="actions">
        <Button main onPress={play}>
          {t('Play')}
        </Button>
        <Button onPress={tune}>{t('Open in the lab')}</Button>
      </div>
      <div class="actions quiet">
        <Button onPress={keep}>{t('Save as a preset')}</Button>
        <Button onPress={() => screens.back()}>{t('Back')}</Button>
      </div>
    </Screen>
  );
}
