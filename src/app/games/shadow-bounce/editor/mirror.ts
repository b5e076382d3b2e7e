import { FIELD } from '../../../../rules/field';
import type { BoardPeg } from '../../../../rules/shadow-bounce/board';
import { added, chosenPegs, type Layout, mirrored, pasted, spotOf } from './edits';
import { areInOneRow } from './rows';

/** An edit that changes pegs where they are in the list, and neither adds nor removes any. */
export type PegEdit = (layout: Layout) => Layout;

/** The selection with its twins, which are the pegs that stand where its mirror images would. */
export function withTwins(layout: Layout): Layout {
  const twins = [...twinsByLeader(layout).values()].filter((twin) => twin !== undefined);
  return { ...layout, chosen: [...new Set([...layout.chosen, ...twins])] };
}

/**
 * Makes an edit to the selection, and its mirror image to the twins. Where both of a pair are selected,
 * the one that follows the edit is on the side of the peg `held`, by default the first selected.
 */
export function editedWithTwins(layout: Layout, edit: PegEdit, held?: number): Layout {
  const twins = twinsByLeader(layout, held);
  const chosen = [...twins.keys()];
  const pegs = [...edit({ pegs: layout.pegs, chosen }).pegs];
  // A twin may differ from its leader, so it is edited itself, standing in the leader's place.
  const reflected = layout.pegs.map((peg, id) => {
    const twin = layout.pegs[twins.get(id) ?? -1];
    return twin ? mirrored(twin) : peg;
  });
  edit({ pegs: reflected, chosen }).pegs.forEach((peg, id) => {
    const twin = twins.get(id);
    if (twin !== undefined) pegs[twin] = mirrored(peg);
  });
  return { pegs, chosen: layout.chosen };
}

/** Pastes pegs and selects them, with a mirror image for each that has none. */
export function pastedWithTwins(layout: Layout, copies: readonly BoardPeg[], step: PegEdit): Layout {
  return withImages(pasted(layout, copies, (loose) => editedWithTwins(loose, step)));
}

/** Adds to the selection a mirror image of each of its pegs that has none. */
export function withImages(layout: Layout): Layout {
  const { pegs, chosen } = added(
    layout,
    chosenPegs(layout).map((peg) => mirrored(peg)),
  );
  return { pegs, chosen: [...layout.chosen, ...chosen] };
}

/**
 * The selected pegs, less those that are another's twin, each with its twin or with none. Two of one rope or bent row that
 * are both selected are not twins, or an edit would tear it in half.
 */
function twinsByLeader({ pegs, chosen }: Layout, held = chosen[0]): Map<number, number | undefined> {
  const sideOf = (id = -1): number => Math.sign((pegs[id]?.x ?? 0) - FIELD.width / 2);
  const isAcross = (id: number): number => Number(sideOf(id) !== sideOf(held));
  const freeAt = new Map<string, Set<number>>();
  pegs.forEach((peg, id) => {
    freeAt.set(spotOf(peg), (freeAt.get(spotOf(peg)) ?? new Set<number>()).add(id));
  });
  const twins = new Map<number, number | undefined>();
  for (const id of chosen.toSorted((a, b) => isAcross(a) - isAcross(b))) {
    const peg = pegs[id];
    if (!peg || !freeAt.get(spotOf(peg))?.delete(id)) continue;
    const across = freeAt.get(spotOf(mirrored(peg)));
    const twin = [...(across ?? [])].find(
      (other) => !(areInOneRow(peg, pegs[other] as BoardPeg) && chosen.includes(other)),
    );
    if (twin !== undefined) across?.delete(twin);
    twins.set(id, twin);
  }
  return twins;
}
