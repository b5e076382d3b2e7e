import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { BoardReading } from '../../../formats/game-format';
import type { Alphabet } from '../../../formats/grid-alphabet';
import { readGrid } from '../../../formats/grid-file';
import { msg, type Translatable } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import type { Picture } from '../../../render/renderer';
import type { GridBoard, GridFrame } from '../../../rules/grid-board';
import { EMPTY_CELL, gridSize, LARGEST_GRID } from '../../../rules/grid-board';
import type { Vector } from '../../../rules/vector';
import { standardSetup } from '../../../sim/playable';
import { Run } from '../../../sim/run';
import { ENTRANCE_SECONDS, NO_HOST } from '../../contracts/match';
import { type PageGame, pictureOf } from '../../contracts/page-game';
import { NumberBox } from './boxes';
import { painted, region, resized, type Spot, stroke, withTwins } from './grid-edits';
import type { BoardDocument, BoardTools, EditorPlugin } from './plugin';
import { Ruling, ZoomTools } from './view-widgets';
import { ClipboardTools, Group, Tool } from './widgets';

/** What the grid editor needs to know about a game. */
export interface GridKit {
  readonly game: PageGame;
  readonly alphabet: Alphabet;
  readonly size: { readonly columns: number; readonly rows: number };
  /** Each cell's name, and its picture if it has one. */
  readonly brushes: readonly {
    readonly cell: string;
    readonly label: Translatable;
    readonly picture?: string;
  }[];
  /** The cells that the game does not show, which the editor outlines. */
  readonly unseen: string;
  frame(board: GridBoard): GridFrame;
}

const SIDES = [
  ['columns', msg('Columns')],
  ['rows', msg('Rows')],
] as const;

/** How a game's grids are edited. */
export function gridPlugin(kit: GridKit): EditorPlugin<GridBoard> {
  return {
    blank: () => resized({ name: t('Untitled'), rows: [] }, kit.size),
    write: (board) => writeGrid(board),
    parse: (name, text) => ({ name, rows: readRows(kit, name, text) }),
    readDraft: (file, bytes) => readDraft(kit, file, bytes),
    tools: (document) => new GridTools(kit, document),
  };
}

/** Paints, fills and resizes a grid, which the game itself draws. */
class GridTools implements BoardTools {
  readonly picture = computed(() =>
    openingPicture(this.kit.game, this.document.history.shown.value, this.document.mode.value),
  );
  private readonly brush = signal('1');
  private readonly isFilling = signal(false);
  private readonly isMirrored = signal(false);
  private last: Spot | null = null;

  constructor(
    private readonly kit: GridKit,
    private readonly document: BoardDocument<GridBoard>,
  ) {}

  get stride(): Vector {
    return this.kit.frame(this.board).cell;
  }

  press(at: Vector): void {
    this.last = this.spotAt(at);
    this.paint(this.isFilling.value ? region(this.board, this.last) : [this.last]);
  }

  drag(at: Vector): void {
    if (!this.last || this.isFilling.value) return;
    const spot = this.spotAt(at);
    this.paint(stroke(this.last, spot));
    this.last = spot;
  }

  release(): void {
    this.last = null;
    this.document.history.commit(this.board);
  }

  cancel(): boolean {
    const wasPressed = this.last !== null;
    this.last = null;
    this.document.history.preview.value = null;
    return wasPressed;
  }

  key(chord: string): boolean {
    const cell = chord.toUpperCase();
    if ([EMPTY_CELL, ...this.kit.alphabet.cells].includes(cell)) this.brush.value = cell;
    else if (chord === 'b' || chord === 'f') this.isFilling.value = chord === 'f';
    else if (chord === 'm') this.isMirrored.value = !this.isMirrored.value;
    else return false;
    return true;
  }

  copy(isCut: boolean): string {
    const { board } = this;
    if (isCut) this.document.history.commit(resized({ ...board, rows: [] }, gridSize(board)));
    // Tabs put each cell in a spreadsheet's cell of its own.
    return writeGrid(board, '\t');
  }

  paste(text: string): void {
    this.document.history.commit({ ...this.board, rows: readRows(this.kit, t('The pasted text'), text) });
  }

  panel(): JSX.Element {
    const { history, clipboard, viewport } = this.document;
    const size = gridSize(this.board);
    const brushes = [{ cell: EMPTY_CELL, label: msg('Erase') }, ...this.kit.brushes] as GridKit['brushes'];
    return (
      <>
        <Group title={t('Tool')}>
          <Tool
            label={t('tool|Paint')}
            chord="b"
            isOn={!this.isFilling.value}
            onPress={() => this.key('b')}
          />
          <Tool label={t('tool|Fill')} chord="f" isOn={this.isFilling.value} onPress={() => this.key('f')} />
          <Tool
            label={t('tool|Mirror')}
            chord="m"
            isOn={this.isMirrored.value}
            onPress={() => this.key('m')}
          />
        </Group>
        <Group title={t('of-a-grid|Cell')}>
          {brushes.map(({ cell, label, picture }) => (
            <Tool
              key={cell}
              label={t(label)}
              chord={cell}
              isOn={cell === this.brush.value}
              onPress={() => this.key(cell)}
            >
              {picture ? <img src={picture} alt="" /> : cell === EMPTY_CELL ? t(label) : cell}
            </Tool>
          ))}
        </Group>
        <Group title={t('Size')}>
          {SIDES.map(([side, label]) => (
            <NumberBox
              key={side}
              label={t(label)}
              value={size[side]}
              min={1}
              max={LARGEST_GRID[side]}
              onType={(cells) =>
                history.revise((board) =>
                  cells ? resized(board, { ...gridSize(board), [side]: cells }) : board,
                )
              }
              onDone={() => history.closeStep()}
            />
          ))}
        </Group>
        <Group title={t('Whole grid')}>
          <ClipboardTools clipboard={clipboard} target={this} canCopy />
        </Group>
        <Group title={t('noun|View')}>
          <ZoomTools viewport={viewport} />
        </Group>
      </>
    );
  }

  overlay(): JSX.Element {
    const { board, kit } = this;
    const { corner, cell } = kit.frame(board);
    const { columns, rows } = gridSize(board);
    const lines = (count: number, draw: (index: number) => string): string =>
      Array.from({ length: count + 1 }, (_, index) => draw(index)).join('');
    const marks = board.rows.flatMap((cells, row) =>
      [...cells].flatMap((each, column) =>
        kit.unseen.includes(each) ? [`M${column + 0.1} ${row + 0.2}h.8v.6h-.8Z`] : [],
      ),
    );
    return (
      <Ruling viewport={this.document.viewport}>
        <g transform={`translate(${corner.x} ${corner.y}) scale(${cell.x} ${cell.y})`}>
          <path
            d={
              lines(columns, (column) => `M${column} 0V${rows}`) +
              lines(rows, (row) => `M0 ${row}H${columns}`)
            }
          />
          <path class="strong" d={marks.join('')} />
        </g>
      </Ruling>
    );
  }

  private get board(): GridBoard {
    return this.document.history.shown.value;
  }

  private spotAt({ x, y }: Vector): Spot {
    const { corner, cell } = this.kit.frame(this.board);
    return { row: Math.floor((y - corner.y) / cell.y), column: Math.floor((x - corner.x) / cell.x) };
  }

  private paint(spots: readonly Spot[]): void {
    const { board } = this;
    const all = this.isMirrored.value ? withTwins(board, spots) : spots;
    this.document.history.preview.value = painted(board, all, this.brush.value);
  }
}

/** The board as a run of it would begin. */
function openingPicture(game: PageGame, board: GridBoard, mode: string): Picture {
  const { state } = game.rules.start(standardSetup(game, 0, [board], mode));
  const match = game.present(new Run(game.rules, state), NO_HOST);
  match.animate(ENTRANCE_SECONDS);
  return pictureOf(game, match, 1);
}

function writeGrid({ rows }: GridBoard, separator = ','): string {
  return rows.map((row) => `${[...row].join(separator)}\n`).join('');
}

/** A draft may have nothing to destroy yet. */
function readDraft({ alphabet }: GridKit, file: string, bytes: Uint8Array): BoardReading<GridBoard> {
  return readGrid(file, bytes, { ...alphabet, targets: EMPTY_CELL + alphabet.cells });
}

function readRows(kit: GridKit, file: string, text: string): readonly string[] {
  return readDraft(kit, file, new TextEncoder().encode(text)).board.rows;
}
