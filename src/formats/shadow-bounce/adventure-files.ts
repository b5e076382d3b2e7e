/** The text of each file in the folders `boards/adventure*` and `boards/tricks`, by its path. Read them through `adventure-boards.ts`. */
export const ADVENTURE_FILES = import.meta.glob<string>('../../../boards/{adventure*,tricks}/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});
