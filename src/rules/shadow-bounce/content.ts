import type { PegKind } from './kinds/kind';
import { KINDS } from './kinds/table';
import type { Mode } from './modes/mode';
import { MODES } from './modes/table';
import { POWERS, type Power } from './powers';

/** Rows that a user's project adds to the tables, under the name by which replays ask for them. */
export interface Extension {
  readonly name: string;
  readonly modes: readonly Mode[];
  readonly kinds: readonly PegKind[];
  readonly powers: readonly Power[];
}

/** The tables that one set of rules plays by. A state holds only the ids of their rows, and so stays plain data. */
export interface Content {
  readonly modes: readonly Mode[];
  readonly kinds: readonly PegKind[];
  readonly powers: readonly Power[];
  readonly extensions: readonly Extension[];
}

/** Our tables, with the rows of some extensions after ours. */
export function contentWith(extensions: readonly Extension[]): Content {
  return {
    modes: [...MODES, ...extensions.flatMap(({ modes }) => modes)],
    kinds: [...KINDS, ...extensions.flatMap(({ kinds }) => kinds)],
    powers: [...POWERS, ...extensions.flatMap(({ powers }) => powers)],
    extensions,
  };
}

/** Our tables alone. */
export const BUILT_IN_CONTENT = contentWith([]);
