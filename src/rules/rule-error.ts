import { plainEnglish, type Translatable } from '../i18n/translatable';

/** An impossible value that a player can meet, as in a replay. Programs read its `message`, and the page shows its `words`. */
export class RuleError extends RangeError {
  readonly words: readonly Translatable[];

  /** Each fault is a sentence, whose placeholders are all bare. */
  constructor(...words: Translatable[]) {
    super(words.map(plainEnglish).join('\n'));
    this.words = words;
  }
}
