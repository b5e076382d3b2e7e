const FIRST = { capture: true };
/** What a browser reports for a key that an input method has taken. Safari marks the one that ends a word in no other way. */
const INPUT_METHOD_KEY_CODE = 229;

/** Keeps the keys that an input method is composing with from every shortcut. Call it before anything else listens for keys. */
export function hideComposingKeys(): void {
  const taken = new Set<string>();
  const begin = (event: KeyboardEvent): void => {
    taken.delete(event.code);
    if (!event.isComposing && event.keyCode !== INPUT_METHOD_KEY_CODE) return;
    taken.add(event.code);
    event.stopImmediatePropagation();
  };
  addEventListener('keydown', begin, FIRST);
  addEventListener('keyup', (event) => taken.delete(event.code) && event.stopImmediatePropagation(), FIRST);
}
