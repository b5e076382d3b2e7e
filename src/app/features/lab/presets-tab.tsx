import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { GameFormat } from '../../../formats/game-format';
import { Refusal } from '../../../formats/refusal';
import type { Preset } from '../../../formats/saves';
import { LONGEST_PRESET_NAME } from '../../../formats/saves';
import {
  checkFields,
  presetNamed,
  readTuning,
  writeTuning,
  writeTuningFile,
  writeTuningLink,
} from '../../../formats/tuning';
import { msg, type Translatable } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { changesTuning } from '../../../rules/tunables';
import { download, safeFileName } from '../../services/file-dialogs';
import { presetName } from '../../text/preset-names';
import { copyLink, LinkBox, ownAddress } from '../../ui/link-box';
import type { TabProps } from './widgets';
import { LabButton } from './widgets';

const TOPIC = 'presets';

/** The built-in presets and the player's own, and the tuning in force as a link, a file and JSON. */
export function PresetsTab({ lab, subject, isShown }: TabProps): JSX.Element | null {
  const typed = useSignal('');
  if (!isShown) return null;
  const {
    tuner,
    parts: { notices, games, features },
  } = lab;
  const { format } = subject.game;
  const tuning = tuner.tuning.value;
  const own = lab.presets.value.filter(({ game }) => game === format.name);
  const isInForce = (other: object): boolean => !changesTuning(tuning, { ...subject.standard, ...other });
  const name = typed.value.trim();
  const knownAs = own.findLast((preset) => isInForce(preset.tuning))?.name;
  const shared = { game: format.name, mode: subject.inspection.mode, name: name || knownAs, tuning };
  const link = writeTuningLink(shared, ownAddress());
  const load = (read: (formats: GameFormat[]) => object): Promise<unknown> =>
    notices.attempt('tuning', msg('The tuning was not changed'), async () =>
      tuner.change(read(await games.formats())),
    );
  const loadPreset = (preset: Preset): Promise<unknown> =>
    load((formats) => {
      checkFields(preset.tuning, format, formats);
      return { ...subject.standard, ...preset.tuning };
    });
  const offerBack = (heading: Translatable, preset: Preset): void => {
    const onPress = (): void => {
      lab.changePresets((store) => store.put(preset));
      notices.dismiss(TOPIC);
    };
    notices.note(TOPIC, heading, { action: { label: msg('Bring it back'), onPress } });
  };
  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    void notices.attempt(TOPIC, msg('The preset was not saved'), () => {
      if (presetNamed(format, name))
        throw new Refusal([msg('{name} is the name of a built-in preset. Choose another.', { name })]);
      lab.changePresets((store) => {
        const replaced = store.put({ ...shared, name });
        if (replaced && changesTuning(replaced.tuning, tuning))
          offerBack(msg('Replaced {name}', { name: replaced.name }), replaced);
      });
      typed.value = '';
    });
  };
  const remove = (preset: Preset): void => {
    lab.changePresets((store) => store.remove(preset));
    offerBack(msg('Deleted {name}', { name: preset.name }), preset);
  };
  const paste = (): void => {
    // A prompt works in every browser, and needs no permission to read the clipboard.
    const text = prompt(t('Paste a tuning link, or some or all of the fields as JSON:'));
    if (text !== null) void load((formats) => readTuning(text, format, formats).tuning);
  };
  return (
    <>
      <div class="lab-bar">
        {Object.entries(format.presets).map(([id, preset]) => (
          <LabButton
            key={id}
            label={t(presetName(id))}
            isOn={isInForce(preset)}
            onPress={() => tuner.change(preset)}
          />
        ))}
      </div>
      <h3>{t('presets|Your own')}</h3>
      <form class="lab-row" onSubmit={save}>
        <input
          aria-label={t('Preset name')}
          placeholder={t('A name')}
          maxLength={LONGEST_PRESET_NAME}
          value={typed.value}
          onInput={({ currentTarget }) => Object.assign(typed, { value: currentTarget.value })}
        />
        <button type="submit" disabled={name === ''}>
          {t('Save preset')}
        </button>
      </form>
      {own.map((preset) => (
        <div key={preset.name} class="lab-row own">
          <LabButton label={preset.name} isOn={isInForce(preset.tuning)} onPress={() => loadPreset(preset)} />
          <LabButton label={t('Delete {name}', { name: preset.name })} onPress={() => remove(preset)}>
            {t('Delete')}
          </LabButton>
        </div>
      ))}
      <h3>{t('Send this tuning')}</h3>
      <LinkBox label={t('Tuning link')} link={link} />
      <div class="lab-bar">
        <LabButton label={t('Copy link')} onPress={() => copyLink(notices, link)} />
        <LabButton
          label={t('Save file')}
          onPress={() =>
            download(`${safeFileName(shared.name ?? format.name)}.tuning.json`, writeTuningFile(shared))
          }
        />
        <LabButton label={t('Open file')} onPress={() => features.pickFiles()} />
      </div>
      <div class="lab-bar">
        <LabButton label={t('Copy JSON')} onPress={() => copy(writeTuning(tuning))} />
        <LabButton label={t('Paste JSON')} onPress={paste} />
      </div>
    </>
  );
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(t('The clipboard is closed to this page. Copy the tuning from here:'), text.replace(/\s+/g, ' '));
  }
}
