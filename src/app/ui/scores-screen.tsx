import type { JSX } from 'preact';
import { formatNumber } from './figure';
import { MenuScreen } from './menu-screen';
import type { ShellProps } from './screen';

/** The best ranked runs on the built-in boards. */
export function ScoresScreen({ shell }: ShellProps): JSX.Element {
  return (
    <MenuScreen shell={shell} kind="scores" heading="Best scores">
      <table>
        <thead>
          <tr>
            {['Score', 'Run', 'Seed', 'Date'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shell.runs.scores.value.map(({ score, status, seed, date }) => (
            <tr key={date}>
              <th scope="row">{formatNumber(score)}</th>
              <td>{status === 'won' ? 'Won' : 'Lost'}</td>
              <td>{seed}</td>
              <td>{new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </MenuScreen>
  );
}
