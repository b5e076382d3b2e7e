import type { JSX } from 'preact';
import { t } from '../../i18n/translate';
import { Button } from './buttons';
import { Screen } from './screen';

/** Shown in place of the game by a browser that cannot draw it. */
export function NoGraphics(): JSX.Element {
  return (
    <main class="page">
      <Screen kind="failure" heading={t('No WebGL2')}>
        <p>
          {t(
            'Shadow Bounce draws its light with WebGL2, which this browser has switched off or does not have.',
          )}
        </p>
        <p>
          {t(
            "Turn on graphics acceleration in the browser's settings, or use a current Chrome, Firefox or Safari.",
          )}
        </p>
        <div class="actions">
          <Button main onPress={() => location.reload()}>
            {t('Try again')}
          </Button>
        </div>
      </Screen>
    </main>
  );
}
