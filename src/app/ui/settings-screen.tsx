import type { JSX } from 'preact';
import { type Settings, SPEED_RANGE } from '../../formats/saves';
import { languageName } from '../../i18n/tags';
import { msg, type Translatable, verbatim } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import { LANGUAGE_TAGS } from '../services/language-files';
import type { Uses } from '../session/parts';
import { TRACK_NAMES } from '../text/track-names';
import { MenuScreen } from './menu-screen';
import { ChoiceRow, SwitchRow } from './setting-rows';
import { SliderRow } from './slider-row';

type Options<Name extends keyof Settings> = readonly (readonly [Settings[Name], Translatable])[];

const MOTIONS: Options<'motion'> = [
  ['system', msg('motion|System')],
  ['full', msg('motion|Full')],
  ['reduced', msg('motion|Reduced')],
];
const QUALITIES: Options<'quality'> = [
  ['auto', msg('Auto')],
  ['high', msg('quality|High')],
  ['medium', msg('quality|Mid')],
  ['low', msg('quality|Low')],
];
const NO_MUSIC = -1;
const TRACKS: Options<'track'> = [
  [NO_MUSIC, msg('Off')],
  ...TRACK_NAMES.map((_, track) => [track, verbatim(`${track + 1}`)] as const),
];

/** Sound, access, picture and stored data. */
export function SettingsScreen(
  parts: Uses<'screens' | 'features' | 'preferences' | 'persistence' | 'speaker' | 'isLabOpen' | 'languages'>,
): JSX.Element {
  const { features, preferences } = parts;
  const settings = preferences.settings.value;
  const bind = <Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onChange(value: Settings[Name]): void } => ({
    value: settings[name],
    onChange: (value) => preferences.change({ [name]: value }),
  });
  const chooseTrack = (track: number): void =>
    preferences.change(track === NO_MUSIC ? { isMusicOn: false } : { isMusicOn: true, track });
  const setEffectsVolume = (effectsVolume: number): void => {
    preferences.change({ effectsVolume });
    parts.speaker.play({ name: 'note', step: 4 });
  };
  // A gamepad cannot reach the lab's own button, so this one closes it too.
  const toggleLab = (): void => {
    parts.isLabOpen.value = !parts.isLabOpen.value;
    while (parts.screens.menu.value) parts.screens.back();
  };
  return (
    <MenuScreen screens={parts.screens} kind="settings" heading={t('Settings')}>
      <div class="settings languages">
        <ChoiceRow
          label={t('Language')}
          options={LANGUAGE_TAGS.map((tag) => [tag, languageName(tag)] as const)}
          value={parts.languages.tag.value}
          onChange={(tag) => void parts.languages.choose(tag)}
        />
      </div>
      <div class="columns">
        <div class="settings">
          <ChoiceRow
            label={t('Music')}
            options={named(TRACKS)}
            value={settings.isMusicOn ? settings.track : NO_MUSIC}
            onChange={chooseTrack}
          />
          <SliderRow label={t('Music volume')} {...bind('musicVolume')} />
          <SliderRow label={t('Effects volume')} value={settings.effectsVolume} onChange={setEffectsVolume} />
          <SliderRow label={t('Game speed')} {...SPEED_RANGE} {...bind('speed')} />
          <div class="setting">
            <span>{t('Keys, pad, mouse')}</span>
            <div class="choices">
              <button type="button" onClick={() => parts.screens.open('controls')}>
                {t('Controls')}
              </button>
            </div>
          </div>
        </div>
        <div class="settings">
          <SwitchRow label={t('One switch')} {...bind('isOneSwitch')} />
          <ChoiceRow label={t('Motion')} options={named(MOTIONS)} {...bind('motion')} />
          <ChoiceRow label={t('Quality')} options={named(QUALITIES)} {...bind('quality')} />
          <div class="setting">
            <span>{t('Saved data')}</span>
            <div class="choices">
              <button type="button" onClick={() => features.exportSaves()}>
                {t('Export')}
              </button>
              <button type="button" onClick={() => features.pickFiles()}>
                {t('Import')}
              </button>
            </div>
          </div>
          <div class="setting">
            <span>{t('Physics')}</span>
            <div class="choices">
              <button type="button" onClick={toggleLab}>
                {parts.isLabOpen.value ? t('Close the lab') : t('Open the lab')}
              </button>
            </div>
          </div>
        </div>
      </div>
      <p class="small-print">
        {parts.persistence.isGranted.value
          ? t('This browser has agreed to keep your saved data. Export makes a copy of your own.')
          : t(
              'A browser may clear saved data, as Safari does after a week away. Export makes a copy of your own.',
            )}
      </p>
    </MenuScreen>
  );
}

function named<Value>(options: readonly (readonly [Value, Translatable])[]): (readonly [Value, string])[] {
  return options.map(([value, name]) => [value, t(name)]);
}
