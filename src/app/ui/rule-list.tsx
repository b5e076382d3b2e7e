import type { JSX } from 'preact';
import { t } from '../../i18n/translate';
import type { RuleLine } from '../contracts/hud';

/** A game's rules in a few illustrated lines. */
export function RuleList({ lines }: { readonly lines: readonly RuleLine[] }): JSX.Element {
  return (
    <ul class="rules">
      {lines.map(({ picture, text }) => (
        <li key={t(text)}>
          <img src={picture} alt="" />
          {t(text)}
        </li>
      ))}
    </ul>
  );
}
