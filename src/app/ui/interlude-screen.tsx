import type { JSX } from 'preact';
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
  return (
    <Screen kind={kind} heading={heading}>
      <p>{message}</p>
      <div class="figures">
        {figures.map((readout) => (
          <Figure key={readout.label} readout={readout} />
        ))}
      </div>
      {!shell.isRanked.value && <span class="badge">Unranked</span>}
      <div class="actions">
        {kind === 'summary' ? (
          <Button main onPress={() => shell.proceed()}>
            Next board
          </Button>
        ) : (
          <>
            <Button main onPress={() => shell.playAgain()}>
              Play again
            </Button>
            <Button onPress={() => shell.showTitle()}>Title screen</Button>
          </>
        )}
      </div>
    </Screen>
  );
}
