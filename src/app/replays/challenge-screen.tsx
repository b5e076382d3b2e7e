import type { JSX } from 'preact';
import { Button } from '../ui/buttons';
import { forgetLink } from '../ui/link-box';
import { Screen } from '../ui/screen';
import { ReplayFacts, type ReplayProps } from './replay-facts';
import { watch } from './viewer';

/** A replay from someone else, whose score has been confirmed. */
export function ChallengeScreen({ shell, replay }: ReplayProps): JSX.Element {
  const accept = (): void => {
    forgetLink();
    shell.runs.playAgainst(replay);
  };
  return (
    <Screen kind="challenge" heading="Score confirmed">
      <ReplayFacts shell={shell} replay={replay} />
      <div class="actions">
        <Button main onPress={accept}>
          Beat it
        </Button>
        <Button onPress={() => void watch(shell, replay)}>Watch</Button>
        <Button onPress={() => shell.stage.back()}>Back</Button>
      </div>
    </Screen>
  );
}
