import { type BaseIssue, type GenericSchema, getDotPath, safeParse } from 'valibot';
import { currentLanguage, ENGLISH } from '../i18n/language';
import { msg, type Translatable } from '../i18n/translatable';
import { t } from '../i18n/translate';
import { quote, Refusal } from './refusal';

/** The largest replay, save export or inflated link: 16 MB. */
export const MOST_JSON_BYTES = 16 * 1024 * 1024;

const LONGEST_REASON = 120;
/** An empty object takes thirty times as much memory as text. No file of ours has this many in 16 MB. */
const MOST_OBJECTS = 1_000_000;

/** Data that a later release wrote. It is not damaged, only too new to read. */
export class NewerVersion extends Refusal {}

/** Refuses a replay or an export that is over the limit. Call it with the size, before reading. */
export function checkJsonSize(subject: Translatable, bytes: number): void {
  if (bytes > MOST_JSON_BYTES) throw new Refusal([msg('{subject} is over the limit of 16 MB.', { subject })]);
}

/** Parses JSON. `subject` opens the sentence of a refusal, as in "The replay". */
export function parseJson(subject: Translatable, text: string): unknown {
  checkJsonSize(subject, text.length);
  if (countObjects(text) > MOST_OBJECTS)
    throw new Refusal([msg('{subject} is over the limit of 1,000,000 objects and lists.', { subject })]);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    const fault = msg('{subject} is not JSON, or has been cut short.', { subject });
    const detail = (error as SyntaxError).message;
    throw new Refusal([isEnglish() ? msg('{fault} {detail}', { fault, detail }) : fault]);
  }
}

/** Refuses data from a later release. Do this first: nothing else about such data can be judged. */
export function checkVersion(subject: Translatable, value: unknown, known: number): void {
  const version: unknown = typeof value === 'object' && value !== null && Reflect.get(value, 'version');
  if (typeof version !== 'number' || version <= known) return;
  throw new NewerVersion([
    msg(
      '{subject} is version {version}, from a newer release; this one reads up to version {known}. Update the game.',
      { subject, version, known },
    ),
  ]);
}

/** The value as the schema types it, or a refusal that names the first field at fault. */
export function conform<Value>(
  subject: Translatable,
  schema: GenericSchema<unknown, Value>,
  value: unknown,
): Value {
  const result = safeParse(schema, value, {
    abortEarly: true,
    message: isEnglish() ? undefined : allowedValues,
  });
  if (result.success) return result.output;
  throw damaged(subject, describeIssue(result.issues[0]));
}

/** The refusal of data that is not as we write it. `fault` ends the sentence. */
export function damaged(subject: Translatable, fault: Translatable): Refusal {
  return new Refusal([msg('{subject} is damaged: {fault}', { subject, fault })]);
}

/** Why a field's text is refused, for a schema. */
export function tooLong(most: number): string {
  return t('over the limit of {most} characters', { most });
}

function describeIssue(issue: BaseIssue<unknown>): Translatable {
  const path = getDotPath(issue);
  const reason = issue.message.slice(0, LONGEST_REASON);
  if (path === null)
    return issue.input === undefined ? msg('it is missing.') : msg('it is not valid ({reason}).', { reason });
  const field = quote(path);
  return issue.input === undefined
    ? msg('{field} is missing.', { field })
    : msg('{field} is not valid ({reason}).', { field, reason });
}

/** Stands in for valibot's own message. It gives what was expected only if that is values, such as `>=0`, and not English. */
function allowedValues({ expected }: BaseIssue<unknown>): string {
  const isWordless = expected && !/[a-z]/i.test(expected.replace(/"[^"]*"/g, ''));
  return isWordless ? t('expected {expected}', { expected }) : t('this kind of value cannot stand here');
}

/** The messages of valibot and of the browser's JSON parser are in English alone. */
function isEnglish(): boolean {
  return currentLanguage().tag === ENGLISH.tag;
}

function countObjects(text: string): number {
  let count = 0;
  for (const bracket of '{[') {
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) count += 1;
  }
  return count;
}
