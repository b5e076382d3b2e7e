import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../i18n/translate';
import type { Uses } from '../session/parts';
import { Button } from './buttons';
import { Screen } from './screen';

interface Props extends Uses<'screens'> {
  readonly kind: string;
  readonly heading: string;
  /** Buttons that stand beside Back. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A screen whose main button goes back to what it covers. */
export function MenuScreen({ screens, kind, heading, actions, children }: Props): JSX.Element {
  return (
    <Screen kind={kind} heading={heading}>
      {children}
      <div class="actions closing">
        {actions}
        <Button main onPress={() => screens.back()}>
          {t('Back')}
        </Button>
      </div>
    </Screen>
  );
}
