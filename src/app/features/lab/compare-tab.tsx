import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Refusal } from '../../../formats/refusal';
import { allowedValue, checkFields } from '../../../formats/tuning';
import { msg, verbatim } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { parseNumber } from '../../../i18n/typed-numbers';
import type { Range } from '../../../rules/tunables';
import type { BotName } from '../../../sim/bots';
import { BOT_NAMES } from '../../../sim/bots';
import { COMPARE_LIMITS, sweep } from '../../../sim/compare/compare';
import { standardSetup } from '../../../sim/playable';
import { presetName } from '../../text/preset-names';
import { BOT_LABELS } from './bot-labels';
import { CompareResults } from './compare-results';
import type { TabProps } from './widgets';
import { CheckRow, LabButton, MenuRow, NumberEntry } from './widgets';

interface Form {
  readonly bot: BotName;
  readonly runs: number;
  /** The ids of the tunings that are ticked. */
  readonly ticked: readonly string[];
  /** The field to sweep, or '' to compare the ticked tunings. */
  readonly field: string;
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const FIRST_SEED = 1;
const FIRST_FORM: Form = {
  bot: 'casual',
  runs: 40,
  ticked: ['standard', 'now'],
  field: '',
  from: 0,
  to: 1,
  count: 5,
};
const RUNS = { min: 1, max: COMPARE_LIMITS.runs, step: 1 };
const VALUES = { min: 2, max: COMPARE_LIMITS.values, step: 1 };

/** Lets a bot play the same seeds under several tunings, or under several values of one field. */
export function CompareTab({ lab, subject }: TabProps): JSX.Element {
  const { game, inspection, recording, standard } = subject;
  const { comparer, tuner, parts } = lab;
  const { format } = game;
  const chosen = useSignal(FIRST_FORM);
  const form = chosen.value;
  const set = (changes: Partial<Form>): void => {
    chosen.value = { ...chosen.value, ...changes };
  };
  const ranges = Object.entries(format.tunables).filter((row): row is [string, Range] => 'min' in row[1]);
  const range = ranges.find(([name]) => name === form.field)?.[1];
  const fixed = [
    { id: 'standard', label: msg('Untuned'), tuning: standard },
    { id: 'now', label: msg('Tuned now'), tuning: tuner.tuning.value },
    ...Object.entries(format.presets).map(([name, tuning]) => ({
      id: `built-in ${name}`,
      label: presetName(name),
      tuning,
    })),
  ];
  const own = lab.presets.value
    .filter((preset) => preset.game === format.name)
    .map(({ name, tuning }) => ({
      id: `own ${name}`,
      label: fixed.some(({ label }) => t(label) === name)
        ? msg('{preset} (yours)', { preset: name })
        : verbatim(name),
      tuning,
    }));
  const offered = [...fixed, ...own];
  const ticked = offered.filter(({ id }) => form.ticked.includes(id));
  const candidates = range
    ? sweep(tuner.tuning.value, form.field, range, [form.from, form.to, form.count])
    : ticked.map(({ id, tuning }) => ({ name: id, tuning }));
  const chooseField = (field: string): void => {
    const { min = 0, max = 1 } = ranges.find(([name]) => name === field)?.[1] ?? {};
    set({ field, from: min, to: max });
  };
  const start = (): Promise<unknown> =>
    parts.notices.attempt('compare', msg('Nothing was compared'), () => {
      if (candidates.length < 2)
        throw new Refusal([
          range ? msg('Give the sweep two different ends.') : msg('Tick two or more tunings.'),
        ]);
      for (const { tuning } of candidates) checkFields(tuning, format, [format]);
      const setup = standardSetup(game, FIRST_SEED, recording?.setup.boards, inspection.mode);
      void comparer.start({
        comparison: { game: format.name, bot: form.bot, runs: form.runs, setup, candidates },
        labels: range ? [] : ticked.map(({ label }) => label),
        field: range && form.field,
      });
    });
  const box = (
    key: 'runs' | 'from' | 'to' | 'count',
    label: string,
    limits: Pick<Range, 'min' | 'max' | 'step'>,
  ): JSX.Element => (
    <div class="lab-row">
      {label}
      <NumberEntry
        label={label}
        value={form[key]}
        onEnter={(text) => {
          const value = parseNumber(text);
          if (value !== undefined) set({ [key]: allowedValue(limits, value) });
        }}
      />
    </div>
  );
  const progress = comparer.progress.value;
  const latest = comparer.latest.value;
  return (
    <>
      <MenuRow
        label={t('Vary')}
        value={form.field}
        options={[['', t('Whole tunings')], ...ranges.map(([name, { label }]) => [name, t(label)] as const)]}
        onChange={chooseField}
      />
      {range ? (
        <>
          {box('from', t('range-of-values|From'), range)}
          {box('to', t('range-of-values|To'), range)}
          {box('count', t('how-many|Values'), VALUES)}
        </>
      ) : (
        <div class="checks">
          {offered.map(({ id, label }) => (
            <CheckRow
              key={id}
              label={t(label)}
              isOn={form.ticked.includes(id)}
              onChange={(isOn) =>
                set({ ticked: isOn ? [...form.ticked, id] : form.ticked.filter((other) => other !== id) })
              }
            />
          ))}
        </div>
      )}
      <MenuRow
        label={t('Bot')}
        value={form.bot}
        options={BOT_NAMES.map((bot) => [bot, t(BOT_LABELS[bot])])}
        onChange={(bot) => set({ bot })}
      />
      {box('runs', t('Runs of each'), RUNS)}
      <div class="lab-bar">
        <LabButton
          label={progress === null ? t('Run the comparison') : t('Cancel')}
          onPress={progress === null ? start : () => comparer.cancel()}
        />
      </div>
      {progress !== null && <progress value={progress} aria-label={t('Comparison')} />}
      {latest?.comparison.game === format.name && (
        <CompareResults compared={latest} format={format} onUse={(tuning) => tuner.change(tuning)} />
      )}
    </>
  );
}
