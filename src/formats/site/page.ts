import { t } from '../../i18n/translate';
import { type BoardSet, LONGEST_CREDIT, tidyCredit, writeSetFile } from '../board-set';

/** A set's title. One that has none goes by its first board's name. */
export function titleOf({ title, boards }: BoardSet): string {
  return title ?? tidyCredit([...(boards[0]?.name ?? '')].slice(0, LONGEST_CREDIT).join('')) ?? t('Untitled');
}

/** A set in one line, for search engines and for whoever installs its site. */
export function describeSet(set: BoardSet): string {
  return set.author ? `${titleOf(set)}, by ${set.author}` : titleOf(set);
}

/** The game's own page, made to open on a set, under its title. */
export function pageOfSet(page: string, set: BoardSet): string {
  const title = htmlText(titleOf(set));
  const data = writeSetFile({ ...set, title: titleOf(set) }).replaceAll('<', '\\u003c');
  // Each replacement is a function, since `$` means something in a string.
  return page
    .replace(/(?<=<title>)[^<]*/, () => title)
    .replace(/(?<=<noscript>).*?(?= needs)/, () => title)
    .replace(/(?<=<meta name="description" content=")[^"]*/, () => htmlText(describeSet(set)))
    .replace('</head>', () => `<script type="application/json" id="board-set">${data}</script></head>`);
}

function htmlText(words: string): string {
  return words.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
