/** Runs in the page. Lists the words in Latin letters that a player can read or hear. */
export function findLatinWords() {
  const text = [...document.querySelectorAll('#app *')]
    .flatMap((part) => [
      part.ariaLabel,
      part.title,
      part.placeholder,
      ...[...part.childNodes].map(({ data }) => data),
    ])
    .join(' ');
  return [...new Set(text.match(/[A-Za-z_]{3,}/g))];
}

/** Runs in the page. Lists the words in Latin letters that are split over two lines, but for those with a soft hyphen. */
export function findBrokenWords() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest('.unseen')) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{Script=Latin}\u00ad]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1 && !word.includes('\u00ad')) broken.push(word);
    }
  }
  return broken;
}
