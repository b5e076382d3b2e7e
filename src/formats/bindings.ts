import * as v from 'valibot';

const keySchema = v.pipe(
  v.object({
    /** Its position, as `KeyboardEvent.code` names it. A key with none goes by its character, on any layout. */
    code: v.optional(v.pipe(v.string(), v.regex(/^\w{1,24}$/))),
    /** What it types, in lower case. */
    character: v.optional(v.pipe(v.string(), v.length(1))),
  }),
  v.check(({ code, character }) => Boolean(code ?? character)),
);

const listOrDefault = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[] | undefined> =>
  v.fallback(v.optional(v.array(item)), undefined);

const bindingSchema = v.object({
  keys: listOrDefault(keySchema),
  buttons: listOrDefault(v.pipe(v.number(), v.integer(), v.minValue(0))),
});

/** A key of the keyboard. */
export type Key = v.InferOutput<typeof keySchema>;

/** What works one control: keys, and a gamepad's buttons by their numbers. */
export interface Binding {
  readonly keys: readonly Key[];
  readonly buttons: readonly number[];
}

/** By control, what the player has changed. A damaged list is dropped alone, and an unknown control is kept for the release that has it. */
export const bindingsSchema: v.GenericSchema<unknown, Record<string, Partial<Binding>>> = v.fallback(
  v.record(v.string(), v.fallback(bindingSchema, { keys: undefined, buttons: undefined })),
  {},
);
