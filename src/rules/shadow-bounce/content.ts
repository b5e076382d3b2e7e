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

/** Our tables, in which the night run has its settings but no hooks. `FULL_CONTENT` has those too. */
export const CORE_CONTENT: Content = { modes: MODES, kinds: KINDS, powers: POWERS, extensions: [] };

/** Some tables, with the rows of some extensions after theirs. */
export function withExtensions(content: Content, extensions: readonly Extension[]): Content {
  return {
    modes: [...content.modes, ...extensions.flatMap(({ modes }) => modes)],
    kinds: [...content.kinds, ...extensions.flatMap(({ kinds }) => kinds)],
    powers: [...content.powers, ...extensions.flatMap(({ powers }) => powers)],
    extensions: [...content.extensions, ...extensions],
  };
}
