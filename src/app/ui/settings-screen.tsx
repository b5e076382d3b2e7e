import type { JSX } from 'preact';
import { TRACK_NAMES } from '../../audio/cues';
import { type Settings, SPEED_RANGE } from '../../formats/saves';
import { languageName } from '../../i18n/tags';
import { t } from '../../i18n/translate';
import { LANGUAGE_TAGS } from '../services/language-files';
import type { Uses } from '../session/parts';
import { MenuScreen } from './menu-screen';
import { ChoiceRow, SliderRow } from './setting-rows';

type Options<Name extends keyof Settings> = readonly (readonly [Settings[Name], string])[];

const OFF_ON: Options<'isOneSwitch'> = [
  [false, 'Off'],
  [true, 'On'],
];
const MOTIONS: Options<'motion'> = [
  ['system', 'System'],
  ['full', 'Full'],
  ['reduced', 'Reduced'],
];
const QUALITIES: Options<'quality'> = [
  ['auto', 'Auto'],
  ['high', 'High'],
  ['medium', 'Mid'],
  ['low', 'Low'],
];
const NO_MUSIC = -1;
const TRACKS: Options<'track'> = [
  [NO_MUSIC, 'Off'],
  ...TRACK_NAMES.map((_, track) => [track, `${track + 1}`] as const),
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
    <MenuScreen screens={parts.screens} kind="settings" heading="Settings">
      <ChoiceRow
        label={t('Language')}
        options={LANGUAGE_TAGS.map((tag) => [tag, languageName(tag)] as const)}
        value={parts.languages.tag.value}
        onChange={(tag) => void parts.languages.choose(tag)}
      />
      <div class="columns">
        <div class="settings">
          <ChoiceRow
            label="Music"
            options={TRACKS}
            value={settings.isMusicOn ? settings.track : NO_MUSIC}
            onChange={chooseTrack}
          />
          <SliderRow label="Music volume" {...bind('musicVolume')} />
          <SliderRow label="Effects volume" value={settings.effectsVolume} onChange={setEffectsVolume} />
          <SliderRow label="Game speed" {...SPEED_RANGE} {...bind('speed')} />
        </div>
        <div class="settings">
          <ChoiceRow label="One switch" options={OFF_ON} {...bind('isOneSwitch')} />
          <ChoiceRow label="Motion" options={MOTIONS} {...bind('motion')} />
          <ChoiceRow label="Quality" options={QUALITIES} {...bind('quality')} />
          <div class="setting">
            <span>Saved data</span>
            <div class="choices">
              <button type="button" onClick={() => features.exportSaves()}>
                Export
              </button>
              <button type="button" onClick={() => features.pickFiles()}>
                Import
              </button>
            </div>
          </div>
          <div class="setting">
            <span>Physics</span>
            <div class="choices">
              <button type="button" onClick={toggleLab}>
                {parts.isLabOpen.value ? 'Close the lab' : 'Open the lab'}
              </button>
            </div>
          </div>
        </div>
      </div>
      <p class="small-print">
        {parts.persistence.isGranted.value
          ? 'This browser has agreed to keep your saved data. Export makes a copy of your own.'
          : 'A browser may clear saved data, as Safari does after a week away. Export makes a copy of your own.'}
      </p>
    </MenuScreen>
  );
}
