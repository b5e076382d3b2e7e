import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readSeed } from '../../../formats/seed';
import { allowedValue } from '../../../formats/tuning';
import { LOOK_TUNABLES } from '../../../render/lighting';
import type { Message } from '../../../rules/contract';
import type { PanelCommand } from '../../../rules/run-state';
import type { Range } from '../../../rules/tunables';
import { standardSetup } from '../../../sim/playable';
import { OVERLAY_PARTS } from './overlay';
import type { TabProps } from './widgets';
import { CheckRow, LabButton, MenuRow, NumberEntry, TunableRow } from './widgets';

const TIME_SCALE = { label: 'Time scale', unit: '×', standard: 1, min: 0.05, max: 4, step: 0.05 };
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
      key={range.label}
      tunable={range}
      value={value}
      standard={range.standard}
      onChange={(to) => typeof to === 'number' && onChange(allowedValue(range, to))}
    />
  );
  return (
    <>
      <h3>Time</h3>
      <div class="lab-row">
        <CheckRow label="Freeze" isOn={loop.isFrozen} onChange={(isFrozen) => set(loop, { isFrozen })} />
        <LabButton label="Single step" onPress={step} />
      </div>
      {rangeRow(TIME_SCALE, loop.timeScale, (timeScale) => set(loop, { timeScale }))}
      <dl class="readings">
        <dt>Tick</dt>
        <dd>{state.tick}</dd>
        <dt>Frame time</dt>
        <dd>{average.frame.toFixed(1)} ms</dd>
        <dt>Tick time</dt>
        <dd>{average.tick.toFixed(3)} ms</dd>
        <dt>Draw calls</dt>
        <dd>{loop.cost.peek().drawCalls}</dd>
      </dl>
      <h3>Run</h3>
      <MenuRow
        label="Board"
        value={state.board}
        options={boards.map(({ name }, index) => [index, name ? `${index + 1}. ${name}` : String(index + 1)])}
        onChange={(board) => send({ type: 'jump-to-board', board })}
      />
      <div class="lab-row">
        Seed
        <NumberEntry
          label="Seed"
          value={state.seed}
          onEnter={(text) =>
            notices.attempt('seed', 'The seed was not changed', () =>
              send({ type: 'set-seed', seed: readSeed(text) }),
            )
          }
        />
      </div>
      {inspection.menus?.().map(([label, commands]) => (
        <MenuRow<Message | null>
          key={label}
          label={label}
          value={null}
          options={[[null, 'Choose…'], ...commands.map(([name, command]) => [command, name] as const)]}
          onChange={(command) => command && send(command)}
        />
      ))}
      <div class="lab-bar">
        {inspection.extras.map(([label, command]) => (
          <LabButton key={label} label={label} onPress={() => send(command)} />
        ))}
      </div>
      <h3>Overlay</h3>
      <div class="checks">
        {OVERLAY_PARTS.map(([part, label]) => (
          <CheckRow
            key={part}
            label={label}
            isOn={lab.overlay.shown[part]}
            onChange={(isOn) => set(lab.overlay.shown, { [part]: isOn })}
          />
        ))}
      </div>
      <h3>Light and shadow</h3>
      {Object.entries(LOOK_TUNABLES).map(([name, range]) =>
        rangeRow(range, Reflect.get(renderer.look, name), (value) =>
          set(renderer, { look: { ...renderer.look, [name]: value } }),
        ),
      )}
    </>
  );
}
