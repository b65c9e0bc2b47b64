import { itemAt } from '@kata/core/toolkit';
import { sudokuError } from '../errors';
import { parseCells } from '../line';
import { cutGrids, isDashes, sizeOf } from './cut-grids';
import { badEntry, entryOf, type SudokuEntry } from './entry';
import { isBare, type GridRow } from './grid-row';
import { readGrids } from './read-grid';

/** A multiple of every size, so that grids with nothing between them are never cut in two. */
const LONGEST_PARAGRAPH = 3600;

const isContent = (row: GridRow): boolean => !isBare(row) && !isDashes(row);

/**
 * Gathers rows into grids. A blank line may end a grid or only one of its bands, so a paragraph
 * that is too short waits for the next ones.
 */
export class GridCollector {
  readonly #emit: (entry: SudokuEntry) => void;
  #paragraph: GridRow[] = [];
  #waiting: GridRow[] = [];

  constructor(emit: (entry: SudokuEntry) => void) {
    this.#emit = emit;
  }

  add(row: GridRow): void {
    if (this.#paragraph.length === LONGEST_PARAGRAPH) this.endParagraph();
    this.#paragraph.push(row);
  }

  endParagraph(): void {
    const paragraph = this.#paragraph;
    if (paragraph.length === 0) return;
    this.#paragraph = [];
    const joined = [...this.#waiting, ...paragraph];
    const content = joined.filter(isContent);
    if (content.length > sizeOf(content) || joined.length > 100) this.#release();
    this.#waiting.push(...paragraph);
    if (this.#waiting.filter(isContent).length >= sizeOf(content)) this.#release();
  }

  /** No more rows can join the ones gathered. */
  end(): void {
    this.endParagraph();
    this.#release();
  }

  #release(): void {
    if (this.#waiting.length === 0) return;
    for (const entry of readBlock(this.#waiting)) this.#emit(entry);
    this.#waiting = [];
  }
}

function readBlock(rows: readonly GridRow[]): SudokuEntry[] {
  const content = rows.filter(isContent);
  if (content.length === 0) return [];
  const areSmallPuzzles = content.length !== 16 && content.every(isSmallPuzzle);
  if (content.length === 1 || areSmallPuzzles) return content.map(readAsLine);
  try {
    return cutGrids(rows).flatMap(readGrids);
  } catch (error) {
    return [badEntry(itemAt(content, 0).line, error)];
  }
}

const isSmallPuzzle = ({ cells }: GridRow): boolean =>
  cells.length === 16 && cells.every((cell) => /^[0-4.]$/.test(cell));

const readAsLine = ({ line, cells }: GridRow): SudokuEntry =>
  cells.length === 16
    ? entryOf(line, () => parseCells(cells))
    : badEntry(line, sudokuError('sudoku-line-length', { length: cells.length }));
