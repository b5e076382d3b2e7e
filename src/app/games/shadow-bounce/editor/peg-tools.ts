import { computed, signal } from '@preact/signals';
import { refuse } from '../../../../formats/refusal';
import { writeExactPegs } from '../../../../formats/shadow-bounce/exact-form';
import { PEG_TYPES } from '../../../../formats/shadow-bounce/type-names';
import { msg } from '../../../../i18n/translatable';
import { t } from '../../../../i18n/translate';
import type { Vector } from '../../../../rules/vector';
import { centreOf } from '../../../../sim/shadow-bounce/analysis/analyse';
import { arrowOf } from '../../../input/chords';
import { BoardAnalysis } from './analysis';
import { parseBoard } from './board-settings';
import { COMMANDS, type EditCommand, isReady } from './commands';
import { PegEditState } from './edit-state';
import { GRAB_MARGIN } from './gestures';
import { chosenLight, isLight, type LightTrial, tryLight } from './light';
import { pegAt } from './picking';
import { SNAP } from './tool-setting';

const NUDGE: Vector = { x: 1, y: 1 };

/** The edit state, with its keys, its clipboard, its preview of light and the analysis. */
export class PegTools extends PegEditState {
  readonly analysis = new BoardAnalysis(this.document);
  readonly showsHeat = signal(true);
  /** Which of the panel's folding rows are open. */
  readonly folds = { align: signal(false), motion: signal(false), settings: signal(false) };
  private readonly pointer = signal<Vector | null>(null);
  private readonly pointedLight = computed(() => {
    const [{ pegs }, at] = [this.layout.value, this.pointer.value];
    const id = at ? pegAt(pegs, at, GRAB_MARGIN.peg / this.document.viewport.zoom.value) : undefined;
    return isLight(pegs[id ?? -1]) ? id : undefined;
  });
  /** What the selection's lantern or prism would do. */
  readonly chosenTrial = computed(() => this.trialOf(chosenLight(this.layout.value)));
  /** The light in the picture: that which is pointed at, or else the selection's. */
  readonly lightTrial = computed(() => this.trialOf(this.pointedLight.value) ?? this.chosenTrial.value);

  /** With snapping off, the cursor takes finer steps as the view closes in. */
  get stride(): Vector {
    const step = this.setting.value.isSnapping ? SNAP : Math.round(SNAP / this.document.viewport.zoom.value);
    return { x: step, y: step };
  }

  /** The middle of the selection. */
  get subject(): Vector | null {
    const { pegs, chosen } = this.layout.value;
    return chosen.length > 0 ? centreOf(pegs, chosen) : null;
  }

  point(at: Vector | null): void {
    this.pointer.value = at;
  }

  override press(at: Vector, isShifted: boolean): void {
    this.point(null);
    super.press(at, isShifted);
  }

  key(chord: string): boolean {
    const command = Object.values<readonly EditCommand[]>(COMMANDS)
      .flat()
      .find((each) => each.chord === chord && isReady(each, this));
    const type = [...PEG_TYPES.values()][Number(chord) - 1];
    // While pegs are being laid or added to the selection, the arrows belong to the cursor.
    const canNudge = this.isSelecting && !this.setting.value.isAdding && this.layout.value.chosen.length > 0;
    const nudge = canNudge ? arrowOf(chord, NUDGE) : null;
    if (command) command.run(this);
    else if (type) this.takeType(type);
    else if (nudge) this.nudge(nudge);
    return Boolean(command ?? type ?? nudge);
  }

  copy(isCut: boolean): string {
    const text = writeExactPegs(this.copies);
    if (isCut) this.remove();
    return text;
  }

  paste(text: string): void {
    const name = t('The pasted text');
    const { pegs } = parseBoard(name, text);
    if (pegs.length === 0)
      throw refuse(name, [{ message: msg('found no pegs; expected lines such as blue_peg,100,200.') }]);
    this.set({ tool: 'select' });
    this.addCopies(pegs);
  }

  close(): void {
    this.analysis.close();
  }

  private trialOf(id: number | undefined): LightTrial | null {
    const { history, mode } = this.document;
    return id === undefined
      ? null
      : tryLight(history.shown.value, mode.value, id, this.setting.value.strikeDegrees);
  }
}
