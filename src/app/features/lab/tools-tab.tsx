import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readSeed } from '../../../formats/seed';
import { allowedValue } from '../../../formats/tuning';
import { formatNumber } from '../../../i18n/intl';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { LOOK_TUNABLES } from '../../../render/lighting';
import type { Message } from '../../../rules/contract';
import type { PanelCommand } from '../../../rules/run-state';
import type { Range } from '../../../rules/tunables';
import { standardSetup } from '../../../sim/playable';
import { boardTitle } from '../../text/words';
import { OVERLAY_PARTS } from './overlay';
import type { TabProps } from './widgets';
import { CheckRow, LabButton, MenuRow, NumberEntry, TunableRow } from './widgets';

const TIME_SCALE = {
  label: msg('Time scale'),
  unit: msg('unit|×'),
  standard: 1,
  min: 0.05,
  max: 4,
  step: 0.05,
};
/** Each frame's share in the averages shown. One tick is quicker than a browser's clock can tell. */
const SMOOTHING = 0.08;

/** Time, the run's board and seed, the overlay, and the light. */
export function ToolsTab({ lab, subject, isShown }: TabProps): JSX.Element | null {
  // What this tab shows is not held in signals, so it is drawn again after each frame and each change.
  const [, redraw] = useState({});
  const average = useRef({ frame: 0, tick: 0 }).current;
  const { loop, renderer, driver, notices } = lab.parts;
  useLayoutEffect(() => {
    if (!isShown) return undefined;
    return loop.cost.subscribe(({ frameMilliseconds, tickMilliseconds }) => {
      average.frame += (frameMilliseconds - average.frame) * (average.frame === 0 ? 1 : SMOOTHING);
      average.tick += ((tickMilliseconds ?? average.tick) - average.tick) * SMOOTHING;
      redraw({});
    });
  }, [isShown]);
  if (!isShown) return null;
  const { state, inspection } = subject;
  // The title's scene has a board of its own, and a choice made there starts a standard run.
  const { boards } = lab.parts.screens.isOnTitle.value ? standardSetup(subject.game, state.seed) : state;
  const set = <Target extends object>(target: Target, changes: Partial<Target>): void => {
    Object.assign(target, changes);
    redraw({});
  };
  const send = (command: Message | PanelCommand<object>): Promise<void> =>
    lab.inRun(() => lab.tuner.send(command));
  const step = (): void => {
    loop.isFrozen = true;
    driver.advance(1);
    redraw({});
  };
  const rangeRow = (range: Range, value: number, onChange: (value: number) => void): JSX.Element => (
    <TunableRow
      key={t(range.label)}
      tunable={range}
      value={value}
      standard={range.standard}
      onChange={(to) => typeof to === 'number' && onChange(allowedValue(range, to))}
    />
  );
  return (
    <>
      <h3>{t('Time')}</h3>
      <div class="lab-row">
        <CheckRow label={t('Freeze')} isOn={loop.isFrozen} onChange={(isFrozen) => set(loop, { isFrozen })} />
        <LabButton label={t('Single step')} onPress={step} />
      </div>
      {rangeRow(TIME_SCALE, loop.timeScale, (timeScale) => set(loop, { timeScale }))}
      <dl class="readings">
        <dt>{t('time-step|Tick')}</dt>
        <dd>{state.tick}</dd>
        <dt>{t('Frame time')}</dt>
        <dd>{milliseconds(average.frame, 1)}</dd>
        <dt>{t('Tick time')}</dt>
        <dd>{milliseconds(average.tick, 3)}</dd>
        <dt>{t('Draw calls')}</dt>
        <dd>{loop.cost.peek().drawCalls}</dd>
      </dl>
      <h3>{t('noun|Run')}</h3>
      <MenuRow
        label={t('Board')}
        value={state.board}
        options={boards.map((board, index) => [
          index,
          board.name
            ? `${index + 1}. ${inspection.titleOfBoard?.(index) ?? boardTitle(subject.game.format, board)}`
            : String(index + 1),
        ])}
        onChange={(board) => send({ type: 'jump-to-board', board })}
      />
      <div class="lab-row">
        {t('Seed')}
        <NumberEntry
          label={t('Seed')}
          value={state.seed}
          onEnter={(text) =>
            notices.attempt('seed', msg('The seed was not changed'), () =>
              send({ type: 'set-seed', seed: readSeed(text.normalize('NFKC')) }),
            )
          }
        />
      </div>
      {inspection.menus?.().map(([label, commands]) => (
        <MenuRow<Message | null>
          key={t(label)}
          label={t(label)}
          value={null}
          options={[[null, t('Choose…')], ...commands.map(([name, command]) => [command, t(name)] as const)]}
          onChange={(command) => command && send(command)}
        />
      ))}
      <div class="lab-bar">
        {inspection.extras.map(([label, command]) => (
          <LabButton key={t(label)} label={t(label)} onPress={() => send(command)} />
        ))}
      </div>
      <h3>{t('Overlay')}</h3>
      <div class="checks">
        {OVERLAY_PARTS.map(([part, label]) => (
          <CheckRow
            key={part}
            label={t(label)}
            isOn={lab.overlay.shown[part]}
            onChange={(isOn) => set(lab.overlay.shown, { [part]: isOn })}
          />
        ))}
      </div>
      <h3>{t('Light and shadow')}</h3>
      {Object.entries(LOOK_TUNABLES).map(([name, range]) =>
        rangeRow(range, Reflect.get(renderer.look, name), (value) =>
          set(renderer, { look: { ...renderer.look, [name]: value } }),
        ),
      )}
    </>
  );
}

function milliseconds(value: number, decimals: number): string {
  return t('{milliseconds} ms', { milliseconds: formatNumber(value, decimals) });
}
