import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../i18n/translate';
import type { Uses } from '../session/parts';
import { Button } from './buttons';
import { Screen } from './screen';

interface Props extends Uses<'screens'> {
  readonly kind: string;
  readonly heading: string;
  readonly children: ComponentChildren;
}

/** A screen whose main button goes back to what it covers. */
export function MenuScreen({ screens, kind, heading, children }: Props): JSX.Element {
  return (
    <Screen kind={kind} heading={heading}>
      {children}
      <div class="actions closing">
        <Button main onPress={() => screens.back()}>
          {t('Back')}
        </Button>
      </div>
    </Screen>
  );
}
