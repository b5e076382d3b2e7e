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

/** A fault in an extension's own code. */
export class ExtensionError extends Error {
  override readonly name = 'ExtensionError';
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

/** Some tables, with the rows of some extensions after theirs. A user's row replaces one that a later release gave the same name. */
export function withExtensions(content: Content, extensions: readonly Extension[]): Content {
  return {
    modes: joined(
      content.modes,
      extensions.flatMap(({ modes }) => modes),
      'id',
    ),
    kinds: joined(
      content.kinds,
      extensions.flatMap(({ kinds }) => kinds),
      'name',
    ),
    powers: joined(
      content.powers,
      extensions.flatMap(({ powers }) => powers),
      'id',
    ),
    extensions: [...content.extensions, ...extensions],
  };
}

function joined<Row>(ours: readonly Row[], theirs: readonly Row[], key: keyof Row): Row[] {
  return [...ours.filter((row) => !theirs.some((other) => other[key] === row[key])), ...theirs];
}
