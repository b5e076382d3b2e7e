import { type BoardSet, checkSet, type FormatFinder, MOST_BOARDS, SET_VERSION } from './board-set';
import { BOARDS_MARK, LINK_SUBJECT, linkHolding, valueInLink } from './link-text';

/** A link to the page at `address` that holds the set, or null if that would be too long. */
export function writeBoardsLink(set: BoardSet, address: string): string | null {
  return set.boards.length > MOST_BOARDS
    ? null
    : linkHolding(address + BOARDS_MARK, { version: SET_VERSION, ...set });
}

/** Reads the set in a link. */
export function readBoardsLink(link: string, formatOf: FormatFinder): BoardSet {
  return checkSet(LINK_SUBJECT, valueInLink(link, BOARDS_MARK), formatOf);
}
