import type { JSX } from 'preact';
import { isContest } from '../../../formats/game-format';
import { t } from '../../../i18n/translate';
import { Button } from '../../ui/buttons';
import { forgetLink } from '../../ui/link-box';
import { Screen } from '../../ui/screen';
import { ReplayFacts, type ReplayProps } from './replay-facts';
import { watch } from './viewer';

/** A replay from someone else, whose score has been confirmed. */
export function ChallengeScreen(props: ReplayProps): JSX.Element {
  const { screens, runs, replay } = props;
  const accept = (): void => {
    forgetLink();
    runs.playAgainst(replay);
    runs.offerSaved();
  };
  const canBeBeaten = !isContest(screens.game.format, replay.mode);
  return (
    <Screen kind="challenge" heading={t('Score confirmed')}>
      <ReplayFacts {...props} />
      <div class="actions">
        {canBeBeaten && (
          <Button main onPress={accept}>
            {t('Beat it')}
          </Button>
        )}
        <Button main={!canBeBeaten} onPress={() => void watch(props, replay)}>
          {t('Watch')}
        </Button>
        <Button onPress={() => screens.back()}>{t('Back')}</Button>
      </div>
    </Screen>
  );
}
