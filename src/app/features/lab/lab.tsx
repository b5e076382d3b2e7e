import { effect, untracked, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { render } from 'preact';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { DEFAULT_LOOK } from '../../../render/lighting';
import { LAB_KEYS } from '../../contracts/controls';
import { chordOf } from '../../input/chords';
import { focusFront } from '../../input/focus';
import { isTextBox, keyOf } from '../../input/keys';
import { CompareTab } from './compare-tab';
import { Comparer } from './comparer';
import { shareKeyboard } from './focus';
import type { LabParts } from './lab-parts';
import { PresetsTab } from './presets-tab';
import { LabSession } from './session';
import { ShotTab } from './shot-tab';
import { ThrowHandles } from './throw-handles';
import { ToolsTab } from './tools-tab';
import { TuneTab } from './tune-tab';
import { LabButton } from './widgets';
import './lab.css';

const TABS = [
  [msg('lab-tab|Tune'), TuneTab],
  [msg('lab-tab|Shot'), ShotTab],
  [msg('lab-tab|Compare'), CompareTab],
  [msg('lab-tab|Presets'), PresetsTab],
  [msg('lab-tab|Tools'), ToolsTab],
] as const;

/** Shows the lab whenever it is wanted. */
export function attachLab(parts: LabParts): void {
  // Its results outlast a closing of the lab.
  const comparer = new Comparer(parts.notices);
  effect(() =>
    parts.isLabOpen.value ? untracked(() => openLab(new LabSession(parts, comparer))) : undefined,
  );
}

/** Returns what closes it again. */
function openLab(lab: LabSession): () => void {
  const panel = document.body.appendChild(document.createElement('div'));
  const handles = Object.assign(document.createElement('div'), { className: 'throw-handles' });
  const onKey = (event: KeyboardEvent): void => obeyKey(lab, event);
  shareKeyboard(panel);
  addEventListener('keydown', onKey);
  render(<Lab lab={lab} />, panel);
  render(<ThrowHandles lab={lab} holder={handles} />, handles);
  return () => {
    const hadFocus = panel.contains(document.activeElement);
    removeEventListener('keydown', onKey);
    for (const root of [panel, handles]) {
      render(null, root);
      root.remove();
    }
    lab.close();
    if (hadFocus) focusFront();
  };
}

function Lab({ lab }: { readonly lab: LabSession }): JSX.Element | null {
  const shown = useSignal(0);
  const subject = lab.subject.value;
  const { tuner, parts } = lab;
  if (!subject) return null;
  const reset = (): void => {
    tuner.change(subject.standard);
    parts.renderer.look = DEFAULT_LOOK;
    parts.loop.timeScale = 1;
  };
  return (
    <aside class="debug-panel" aria-label={t('Physics lab')}>
      <div class="lab-bar">
        <h2>{t('Lab')}</h2>
        <LabButton
          label={t('Undo')}
          hint={t('Ctrl+Z')}
          isEnabled={tuner.past.value.length > 0}
          onPress={() => tuner.undo()}
        >
          ↶
        </LabButton>
        <LabButton
          label={t('Redo')}
          hint={t('Ctrl+Y')}
          isEnabled={tuner.future.value.length > 0}
          onPress={() => tuner.redo()}
        >
          ↷
        </LabButton>
        <LabButton label={t('Reset')} onPress={reset} />
        <LabButton
          label={t('Close the lab')}
          hint={parts.bindings.nameOf('lab')}
          onPress={() => Object.assign(parts.isLabOpen, { value: false })}
        >
          ✕
        </LabButton>
      </div>
      <div class="lab-bar tabs">
        {TABS.map(([name], index) => (
          <LabButton
            key={index}
            label={t(name)}
            isOn={index === shown.value}
            onPress={() => Object.assign(shown, { value: index })}
          />
        ))}
      </div>
      {lab.scrubber.record.value && TABS[shown.value]?.[1] !== ShotTab && (
        <LabButton label={t('Back to play')} onPress={() => lab.scrubber.close()} />
      )}
      {TABS.map(([, Tab], index) => (
        <div key={index} class="lab-page" hidden={index !== shown.value}>
          <Tab key={subject.game.title} lab={lab} subject={subject} isShown={index === shown.value} />
        </div>
      ))}
    </aside>
  );
}

function obeyKey(lab: LabSession, event: KeyboardEvent): void {
  const { screens, isLabOpen, bindings } = lab.parts;
  const { scrubber, tuner, pinned } = lab;
  // The page leaves a box's keys alone, and none of the lab's has a use for this one.
  if (
    event.code === 'Backquote' &&
    bindings.forKey(keyOf(event)).includes('lab') &&
    isTextBox(event.target) &&
    (event.target as Element).closest('.debug-panel')
  ) {
    event.preventDefault();
    isLabOpen.value = false;
  }
  const isUnderMenu = screens.menu.value && screens.menu.value !== 'pause';
  // A key that the player has bound to a control has been used already.
  if (
    event.defaultPrevented ||
    event.altKey ||
    isTextBox(event.target) ||
    screens.isEditing.value ||
    isUnderMenu
  )
    return;
  const keys: Record<string, () => unknown> = {
    'mod+z': () => tuner.undo(),
    'mod+shift+z': () => tuner.redo(),
    'mod+y': () => tuner.redo(),
    [LAB_KEYS.pin]: () => event.repeat || lab.inRun((subject) => pinned.take(subject)),
    [LAB_KEYS.fireAgain]: () => event.repeat || lab.fireAgain(),
    [LAB_KEYS.tickBack]: () => scrubber.seek(scrubber.frame.value - 1),
    [LAB_KEYS.tickOn]: () => scrubber.seek(scrubber.frame.value + 1),
  };
  const obey = keys[chordOf(event)];
  obey?.();
  if (obey) event.preventDefault();
}
