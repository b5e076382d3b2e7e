import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { refuse } from '../../../../formats/refusal';
import { readLooseBoard } from '../../../../formats/shadow-bounce/board-file';
import { writeExactPegs } from '../../../../formats/shadow-bounce/exact-form';
import { PEG_TYPES } from '../../../../formats/shadow-bounce/type-names';
import type { Picture } from '../../../../render/renderer';
import type { Board, BoardPeg } from '../../../../rules/shadow-bounce/board';
import type { Vector } from '../../../../rules/vector';
import type { PageGame } from '../../../contracts/page-game';
import type { BoardDocument, BoardTools, EditorPlugin } from '../../../features/editor/plugin';
import { arrowOf } from '../../../input/chords';
import { sceneryOfBoard } from '../scenes';
import { BoardAnalysis } from './analysis';
import { COMMANDS, type EditCommand, isReady } from './commands';
import { PegEditState, SNAP } from './edit-state';
import { chosenPegs } from './edits';
import { Overlay } from './overlay';
import { Panel } from './panel';
import './pegs.css';
import { paintDrawing, WHOLE_FIELD } from './picture';

const NUDGE: Vector = { x: 1, y: 1 };
const PASTED = 'The pasted text';

/** How Shadow Bounce's boards are edited. */
export function editorPlugin(game: PageGame): EditorPlugin<Board> {
  return {
    blank: { name: 'Untitled', pegs: [] },
    write: ({ pegs }) => writeExactPegs(pegs),
    parse: (name, text) => ({ name, pegs: readText(name, text) }),
    readDraft: readLooseBoard,
    tools: (document) => new PegTools(game, document),
  };
}

/** The edit state, with its keys, its panel and the analysis. */
class PegTools extends PegEditState implements BoardTools {
  readonly stride = { x: SNAP, y: SNAP };
  readonly analysis = new BoardAnalysis(this.document);
  readonly showsHeat = signal(true);
  readonly picture = computed((): Picture => {
    const { report, findings } = this.analysis;
    const heat = (this.showsHeat.value && report.value?.heat) || null;
    const flagged = findings.value.flatMap(({ pegs }) => pegs);
    const drawing = { ...this.layout.value, heat, flagged };
    return {
      sprites: this.game.sprites,
      backdrop: sceneryOfBoard(this.document.history.shown.value),
      framing: WHOLE_FIELD,
      paint: (painter) => paintDrawing(painter, drawing),
    };
  });

  constructor(
    private readonly game: PageGame,
    document: BoardDocument<Board>,
  ) {
    super(document);
  }

  key(chord: string): boolean {
    const command = Object.values<readonly EditCommand[]>(COMMANDS)
      .flat()
      .find((each) => each.chord === chord && isReady(each, this));
    const type = [...PEG_TYPES.values()][Number(chord) - 1];
    // With a tool that lays pegs, the arrows belong to the cursor.
    const nudge =
      this.setting.value.tool === 'select' && this.layout.value.chosen.length > 0
        ? arrowOf(chord, NUDGE)
        : null;
    if (command) command.run(this);
    else if (type) this.takeType(type);
    else if (nudge) this.nudge(nudge);
    return Boolean(command ?? type ?? nudge);
  }

  copy(isCut: boolean): string {
    const text = writeExactPegs(chosenPegs(this.affected));
    if (isCut) this.remove();
    return text;
  }

  paste(text: string): void {
    const pegs = readText(PASTED, text);
    if (pegs.length === 0)
      throw refuse(PASTED, [{ message: 'found no pegs; expected lines such as blue_peg,100,200.' }]);
    this.set({ tool: 'select' });
    this.addCopies(pegs);
  }

  panel(): JSX.Element {
    return <Panel editor={this} />;
  }

  overlay(): JSX.Element {
    return <Overlay editor={this} analysis={this.analysis} />;
  }

  close(): void {
    this.analysis.close();
  }
}

function readText(name: string, text: string): BoardPeg[] {
  return [...readLooseBoard(name, new TextEncoder().encode(text)).board.pegs];
}
