/** The names and texts of our own files, from their texts by path. `02-two-words.txt` is the second, and is "Two Words". */
export function namedInOrder(files: Readonly<Record<string, string>>): [name: string, text: string][] {
  return Object.entries(files)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, text]) => [
      path
        .replace(/^.*\/\d+-|\.\w+$/g, '')
        .replaceAll('-', ' ')
        .replace(/\b\w/g, (initial) => initial.toUpperCase()),
      text,
    ]);
}
