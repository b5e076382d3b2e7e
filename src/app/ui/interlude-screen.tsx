import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Interlude } from '../game';
import type { Shell } from '../shell';
import { Button } from './buttons';
import { Figure } from './figure';
import { Screen } from './screen';

interface Props {
  readonly shell: Shell;
  readonly interlude: Interlude;
}

/** The board-cleared, won and lost screens. */
export function InterludeScreen({ shell, interlude }: Props): JSX.Element {
  const { kind, heading, message, figures } = interlude;
  const summary = [message, ...figures.map(({ label, value }) => `${label}: ${value}.`)].join(' ');
  useLayoutEffect(() => {
    shell.announcement.value = `${heading}. ${summary}`;
  }, [summary]);
  return (
    <Screen kind={kind} heading={heading}>
      <p>{message}</p>
      <div class="figures">
        {figures.map((readout) => (
          <Figure key={readout.label} readout={readout} fromZero />
        ))}
      </div>
      {!shell.isRanked.value && <span class="badge">Unranked</span>}
      {shell.isNewBest.value && <span class="badge best">A new best score</span>}
      <div class="actions">
        {kind === 'summary' ? (
          <Button main onPress={() => shell.proceed()}>
            Next board
          </Button>
        ) : (
          <>
            <Button main onPress={() => shell.restart()}>
              Play again
            </Button>
            <Button onPress={() => shell.showTitle()}>Title screen</Button>
          </>
        )}
      </div>
    </Screen>
  );
}
