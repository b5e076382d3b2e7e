import { render } from 'preact';
import { formatList, pluralRules } from '../../i18n/intl';
import { Button } from './buttons';
import { Figure } from './figure';
import { Screen } from './screen';

const WORDS = 'The quick brown fox jumps over the lazy dog.';
const EVERY_DIGIT = 1_234_567_890;

/**
 * Lays out a result screen unseen, and removes it at once. The first costs several times as much as any other, since the
 * browser prepares styles and fonts as it meets them, and it would come in the middle of play.
 */
export function warmUpScreens(root: HTMLElement): void {
  const holder = document.createElement('div');
  holder.style.visibility = 'hidden';
  root.querySelector('.view')?.append(holder);
  render(
    <Screen kind="lost" heading={WORDS}>
      <p>{WORDS}</p>
      <div class="figures">
        <Figure readout={{ label: WORDS, value: EVERY_DIGIT, decimals: 2, suffix: ' s' }} />
      </div>
      <span class="badge large">{WORDS}</span>
      <div class="actions locked">
        <Button main onPress={() => {}}>
          {WORDS}
        </Button>
        <Button onPress={() => {}}>{WORDS}</Button>
      </div>
      <div class="actions quiet">
        <Button onPress={() => {}}>{WORDS}</Button>
      </div>
    </Screen>,
    holder,
  );
  holder.getBoundingClientRect();
  render(null, holder);
  holder.remove();
  // The first of each loads its language's data, and would come at the end of the first turn.
  pluralRules({ type: 'cardinal' }).select(1);
  formatList([WORDS, WORDS], 'unit');
}
