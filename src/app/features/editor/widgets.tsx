import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardSet } from '../../../formats/board-set';
import type { GameFormat } from '../../../formats/game-format';
import type { Translatable } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { LATEST_RULESET } from '../../../rules/rulesets';
import { changesTuning } from '../../../rules/tunables';
import type { Vector } from '../../../rules/vector';
import { chordName } from '../../input/chords';
import { HEADINGS } from '../../input/focus';
import { isTextBox } from '../../input/keys';
import { modeName } from '../../text/words';
import type { ClipboardTarget, EditorClipboard } from './clipboard';

interface ToolProps {
  readonly label: string;
  /** The key that does the same, as `chordOf` writes it. */
  readonly chord?: string;
  readonly isOn?: boolean;
  readonly isEnabled?: boolean;
  readonly onPress: () => void;
  /** Shown in place of the label. */
  readonly children?: ComponentChildren;
}

interface ClipboardProps {
  readonly clipboard: EditorClipboard;
  readonly target: ClipboardTarget;
  readonly canCopy: boolean;
}

interface FoldProps {
  readonly title: string;
  readonly isOpen: Signal<boolean>;
  readonly children: ComponentChildren;
}

interface ArrowProps {
  readonly labels: Readonly<Record<keyof typeof HEADINGS, Translatable>>;
  onPress(heading: Vector): void;
}

const ARROWS = [
  ['left', '←'],
  ['up', '↑'],
  ['down', '↓'],
  ['right', '→'],
] as const;

/** A row of the editor's panel. */
export function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** A row of the panel that shows only its title until it is opened. */
export function Fold({ title, isOpen, children }: FoldProps): JSX.Element {
  const fold = useRef<HTMLDivElement>(null);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
    // The row has grown by the next frame.
    requestAnimationFrame(() => fold.current?.scrollIntoView({ block: 'nearest' }));
  };
  return (
    <div class="group" ref={fold}>
      <button
        type="button"
        class="fold"
        aria-expanded={isOpen.value}
        onMouseDown={keepFocusOnField}
        onClick={toggle}
      >
        {title}
      </button>
      {isOpen.value && children}
    </div>
  );
}

/** A small button. A click gives it no focus, so that keys go on working on the field. */
export function Tool({ label, chord, isOn, isEnabled = true, onPress, children }: ToolProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  // One that goes at its own press would leave the keyboard nowhere.
  useLayoutEffect(() => {
    const element = button.current;
    return () => void (document.activeElement === element && focusField());
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class="tool"
      aria-label={label}
      aria-pressed={isOn}
      title={chord ? t('{label} ({key})', { label, key: chordName(chord) }) : label}
      disabled={!isEnabled}
      onMouseDown={keepFocusOnField}
      onClick={onPress}
    >
      {children ?? label}
    </button>
  );
}

/** A button for each of the four ways, which it gives as a unit vector. */
export function ArrowTools({ labels, onPress }: ArrowProps): JSX.Element {
  return (
    <span class="row">
      {ARROWS.map(([way, arrow]) => (
        <Tool key={way} label={t(labels[way])} onPress={() => onPress(HEADINGS[way])}>
          {arrow}
        </Tool>
      ))}
    </span>
  );
}

/** A set's mode, for a game that has more than one, and whether it has a tuning of its own. */
export function SetBadges({ format, set }: { format: GameFormat; set: BoardSet }): JSX.Element | null {
  const isTuned = changesTuning(format.tuning(set.mode, LATEST_RULESET), set.tuning ?? {});
  if (format.modes.length === 1 && !isTuned) return null;
  return (
    <div class="actions">
      {format.modes.length > 1 && (
        <span class="badge large">{t('Mode: {mode}', { mode: modeName(set.mode) })}</span>
      )}
      {isTuned && <span class="badge large">{t('Tuned physics')}</span>}
    </div>
  );
}

/** Paste, and with `canCopy`, Copy and Cut. */
export function ClipboardTools({ clipboard, target, canCopy }: ClipboardProps): JSX.Element {
  return (
    <>
      {canCopy && <Tool label={t('Copy')} chord="mod+c" onPress={() => clipboard.copy(target, false)} />}
      {canCopy && <Tool label={t('Cut')} chord="mod+x" onPress={() => clipboard.copy(target, true)} />}
      <Tool label={t('Paste')} chord="mod+v" onPress={() => void clipboard.paste(target)} />
    </>
  );
}

function keepFocusOnField(event: MouseEvent): void {
  event.preventDefault();
  // A box that kept the focus would take the field's keys.
  if (isTextBox(document.activeElement) || document.activeElement instanceof HTMLSelectElement) focusField();
}

function focusField(): void {
  document.querySelector<HTMLElement>('.editor .field')?.focus({ focusVisible: false, preventScroll: true });
}
