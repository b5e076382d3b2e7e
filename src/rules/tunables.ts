import { anyOf, msg, type Translatable, type Value } from '../i18n/translatable';

interface Described {
  readonly label: Translatable;
  /** What it does, in a sentence for the lab. */
  readonly meaning?: Translatable;
}

/** A number that may be tuned from `min` to `max`. With a `step` of 1 it must be whole. */
export interface Range extends Described {
  readonly unit?: Translatable;
  readonly standard: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** A setting that is one of a few words. */
interface Choice extends Described {
  readonly standard: string;
  readonly options: readonly string[];
  /** What a player reads for each option. */
  readonly optionLabels: Readonly<Record<string, Translatable>>;
  /** What the lab says while an option is chosen. */
  readonly cautions?: Readonly<Record<string, Translatable>>;
}

/** The tuning that a table of tunables describes. */
export type TuningOf<Table extends AnyTunables> = {
  readonly [Key in keyof Table]: Table[Key] extends Choice ? Table[Key]['options'][number] : number;
};

/** One row of a table of tunables. */
export type Tunable = Range | Choice;

/** A row for each field of a tuning. A new row's `standard` is the value at which it changes nothing. */
export type AnyTunables = Readonly<Record<string, Tunable>>;

/** Every field at its standard value. */
export function standardValues<Table extends AnyTunables>(table: Table): TuningOf<Table> {
  const fields = Object.entries(table).map(([name, { standard }]) => [name, standard]);
  return Object.fromEntries(fields) as TuningOf<Table>;
}

/** A tuning may come from anyone, so what is said of it has to stay short. */
const MOST_FAULTS = 20;
const LONGEST_QUOTE = 40;

/** What is wrong with some changes to a tuning, for each of the first bad fields. `advise` says how to mend one. */
export function tuningFaults(
  tunables: AnyTunables,
  changes: object,
  advise?: (name: string, value: unknown) => Translatable | undefined,
): Translatable[] {
  const faults: Translatable[] = [];
  for (const name of Object.keys(changes)) {
    const value: unknown = Reflect.get(changes, name);
    const tunable = Object.hasOwn(tunables, name) ? tunables[name] : undefined;
    if (tunable && allows(tunable, value)) continue;
    const fault = tunable
      ? badValue(tunable, name, describe(value))
      : msg('{field} is not a setting.', { field: describe(name) });
    const advice = advise?.(name, value);
    faults.push(advice ? msg('{fault} {advice}', { fault, advice }) : fault);
    if (faults.length === MOST_FAULTS) break;
  }
  return faults;
}

/** Whether any of `changes` differs from the tuning in force. */
export function changesTuning(tuning: object, changes: object): boolean {
  return Object.entries(changes).some(([name, value]) => Reflect.get(tuning, name) !== value);
}

/** The fields of `tuning` that differ from `standard`. */
export function changesFrom(standard: object, tuning: object): object {
  return Object.fromEntries(
    Object.entries(tuning).filter(([name, value]) => Reflect.get(standard, name) !== value),
  );
}

function allows(tunable: Tunable, value: unknown): boolean {
  if ('options' in tunable) return tunable.options.some((option) => option === value);
  if (typeof value !== 'number' || (tunable.step === 1 && !Number.isInteger(value))) return false;
  return value >= tunable.min && value <= tunable.max;
}

function describe(value: unknown): Value {
  if (typeof value === 'string')
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? msg('json-value|a list') : msg('json-value|an object');
}

function badValue(tunable: Tunable, field: string, value: Value): Translatable {
  if ('options' in tunable)
    return msg('"{field}" is {value}; expected {options}.', {
      field,
      value,
      options: anyOf(tunable.options),
    });
  const facts = { field, value, min: tunable.min, max: tunable.max };
  return tunable.step === 1
    ? msg('"{field}" is {value}; expected a whole number from {min} to {max}.', facts)
    : msg('"{field}" is {value}; expected a number from {min} to {max}.', facts);
}
