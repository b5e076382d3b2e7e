import { type AnyTunables, tuningFaults } from '../rules/tunables';
import { parseJson } from './json';
import { Refusal } from './refusal';

/** A tuning as the JSON that `readTuning` takes. */
export function writeTuning(tuning: object): string {
  return JSON.stringify(tuning, null, 2);
}

/** Reads a whole tuning, or some of its fields, from JSON. */
export function readTuning(tunables: AnyTunables, text: string): object {
  const changes = parseJson('The tuning', text);
  if (typeof changes !== 'object' || changes === null || Array.isArray(changes)) {
    throw new Refusal(['A tuning is a JSON object, such as {"gravity": 0.2}.']);
  }
  const faults = tuningFaults(tunables, changes);
  if (faults.length > 0) throw new Refusal(faults);
  return changes;
}
