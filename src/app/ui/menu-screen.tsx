import type { ComponentChildren, JSX } from 'preact';
import { Button } from './buttons';
import { Screen, type ShellProps } from './screen';

interface Props extends ShellProps {
  readonly kind: string;
  readonly heading: string;
  readonly children: ComponentChildren;
}

/** A screen whose main button goes back to what it covers. */
export function MenuScreen({ shell, kind, heading, children }: Props): JSX.Element {
  return (
    <Screen kind={kind} heading={heading}>
      {children}
      <div class="actions closing">
        <Button main onPress={() => shell.stage.back()}>
          Back
        </Button>
      </div>
    </Screen>
  );
}
