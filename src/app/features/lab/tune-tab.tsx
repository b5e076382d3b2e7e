import type { JSX } from 'preact';
import { checkFields } from '../../../formats/tuning';
import { msg } from '../../../i18n/translatable';
import { PinBar } from './pin-bar';
import type { TabProps } from './widgets';
import { TunableRow } from './widgets';

/** A row for each value of the tuning, under the pinned shot's figures. */
export function TuneTab({ lab, subject }: TabProps): JSX.Element {
  const { format } = subject.game;
  const { tuner, parts } = lab;
  const change = (changes: object, isDragging?: boolean): void =>
    void parts.notices.attempt('tuning', msg('The tuning was not changed'), () => {
      checkFields(changes, format, [format]);
      tuner.change(changes, isDragging);
    });
  return (
    <>
      <PinBar lab={lab} subject={subject} />
      {Object.entries(format.tunables).map(([name, tunable]) => (
        <TunableRow
          key={name}
          tunable={tunable}
          value={Reflect.get(tuner.tuning.value, name)}
          standard={Reflect.get(subject.standard, name)}
          onChange={(value, isDragging) => change({ [name]: value }, isDragging)}
        />
      ))}
    </>
  );
}
