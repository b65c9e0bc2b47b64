import { checkBoolean, checkFunction, checkObject, checkString } from '../toolkit/checks';
import { areMostly, isCaption, isMarkedRow, withoutNote, type CellTest } from './captions';
import { beforeNote, splitPlain, startsComment } from './cells';
import { areLabels } from './labels';
import { splitLines } from './lines';
import { filledCells, withoutLabels, withoutMargins, type GridRow } from './margins';
import { isLayout, rowsOf, splitRow, type Row } from './rows';

export interface GridOptions {
  /** The board is square, and a row may be packed in one word, as in `.Q..`. False by default. */
  readonly square?: boolean;
}

/** A program may write 7 as `7.0`, `7,00` or `7E+00`. */
const DECIMAL = /^\d{1,9}(?=[.,e])(?:[.,]\d{1,20})?(?:e\+?\d\d?)?$/i;
const ROW_NUMBER = / (?:#|\/\/) ?(\d+)\s*$/;

/**
 * Reads a board whose cells are single words: `readRows`, less what surrounds the board. That is its
 * titles, headings and footers, notes after a `#`, a first line that gives its size, the numbers of
 * its rows, rows of empty fields, and the empty columns to its left and right.
 *
 * `isCell` tells a cell from the words of a title; if it accepts `#`, there are no comments. Nothing
 * that could pass for a row is left out. So rows may be ragged, and hold empty or wrong cells: the
 * caller names those faults, with the row's `line` and `margin`.
 */
export function readGrid(
  input: string | Uint8Array,
  isCell: CellTest,
  options: GridOptions = {},
): GridRow[] {
  const { square = false } = checkObject(options, 'options', ['square']);
  const isSquare = checkBoolean(square, 'square');
  const hasNotes = !checkFunction(isCell, 'isCell')('#');
  const lines = hasNotes ? withoutRowNumbers(splitLines(input)) : splitLines(input);
  const table = rowsOf(lines, hasNotes);
  const comments = lines.flatMap((text, index) =>
    hasNotes && startsComment(text) ? { line: index + 1, cells: fieldsOf(text) } : [],
  );
  const read = ({ line, cells }: Row, width: number): Row => {
    const words = withoutDecimals(wordsOf(cells, line), isCell);
    const kept = hasNotes ? withoutNote(words, width, isCell) : words;
    return { line, cells: isSquare ? unpack(kept, isCell) : kept };
  };
  const model = findModel(
    table.map((row) => filledCells(read(row, Infinity))),
    isCell,
  );
  const width = model?.length ?? 0;
  // A square shows any row that is lost, so one may be commented out.
  const marked = comments.flatMap(({ line, cells }) =>
    isMarkedRow(cells, width, isCell)
      ? { line, cells }
      : read({ line, cells: isSquare ? [] : cells }, width),
  );
  const rows = [...table.map((row) => read(row, width)), ...marked]
    .filter((row) => row.cells.some(Boolean))
    .sort((first, second) => first.line - second.line);

  // With no sound row to go by, the caller is better placed to say what is wrong.
  const isRow = (row: Row): boolean => !model || !isCaption(filledCells(row), width, isCell);
  const board = withoutHead(rows.slice(rows.findIndex(isRow), rows.findLastIndex(isRow) + 1));
  const above = [...table, ...comments].filter(({ line }) => line < (board[0]?.line ?? 0));
  return withoutMargins(withoutLabels(board, above));
}

/**
 * One line of a grid, judged alone, for a reader that streams and that knows how many rows it needs.
 * It gives the cells of what could be a row of `width`, packed or not; `'caption'` for a title or a
 * footer; and `'note'` for a comment or a rule.
 */
export function readGridLine(
  text: string,
  line: number,
  isCell: CellTest,
  width: number,
): readonly string[] | 'caption' | 'note' {
  checkFunction(isCell, 'isCell');
  if (isLayout(checkString(text, 'text'))) return 'note';
  if (startsComment(text)) {
    return isMarkedRow(fieldsOf(text), width, isCell) ? fieldsOf(text) : 'note';
  }
  const written = beforeNote(text);
  const isUnclosed = written.split('"').length % 2 === 0;
  const fields = splitRow(isUnclosed ? written.replaceAll('"', '') : written, line);
  const filled = fields.filter(Boolean);
  const inField = filled.length === 1 ? wordsOf(filled, line) : [];
  const cells = unpack(withoutDecimals(inField.length > 1 ? inField : fields, isCell), isCell);
  const words = cells.filter(Boolean);
  // A sheet's row may be so empty that one faulty cell weighs as much as a title's words.
  const isSparse = cells.length >= width && words.length === 3;
  return isCaption(words, isSparse ? 3 : width, isCell) ? 'caption' : cells;
}

/** A `# 1` that ends every row could be two more cells, unless such notes count the rows. */
function withoutRowNumbers(lines: string[]): string[] {
  const numbers = lines.flatMap((text) => ROW_NUMBER.exec(text)?.[1] ?? []);
  return areLabels(numbers) ? lines.map((text) => text.replace(ROW_NUMBER, '')) : lines;
}

/** A spreadsheet that opens a file with spaces puts each whole line in one field. */
const wordsOf = (fields: readonly string[], line: number): string[] =>
  fields.flatMap((field) => (/\s|\|./.test(field) ? splitPlain(field, line) : field));

function withoutDecimals(words: readonly string[], isCell: CellTest): string[] {
  return words.map((word) => {
    const whole = DECIMAL.test(word) && !isCell(word) && String(Number(word.replace(',', '.')));
    return whole && !whole.includes('.') && isCell(whole) ? whole : word;
  });
}

/** Cells may be packed in groups, such as `53. .7. ...`. */
function unpack(cells: readonly string[], isCell: CellTest): readonly string[] {
  const words = cells.filter(Boolean);
  const groups = words.filter((word) => word.length > Math.min(words.length, 2) && !isCell(word));
  if (groups.length * 2 <= words.length) return cells;
  const marks = Array.from(words.join('').replace(/[\s,;|]/g, ''));
  return areMostly(marks, isCell) ? marks : cells;
}

/** The first sound row, or else the first that has more cells than other words. */
function findModel(rows: readonly string[][], isCell: CellTest): string[] | undefined {
  return (
    rows.find((words) => words.length > 0 && words.every(isCell)) ??
    rows.find((words) => words.filter(isCell).length * 2 > words.length)
  );
}

/** A comment is parted at any separator, since its quotation marks need not be closed. */
const fieldsOf = (comment: string): string[] =>
  comment
    .replaceAll('"', '')
    .trim()
    .split(/[,;\t]/);

/** A first row of numbers is no part of the board if it gives its size, or numbers its columns. */
function withoutHead(rows: readonly Row[]): readonly Row[] {
  const [head, first, ...others] = rows;
  if (!head || !first || others.length === 0) return rows;
  const numbers = filledCells(head);
  const width = withoutMargins([first, ...others])[0]?.cells.length ?? 0;
  const isSize =
    head.cells.length < Math.min(width, 3) &&
    Number(numbers[0]) === rows.length - 1 &&
    Number(numbers.at(-1)) === width;
  const corner = head.cells.findIndex(Boolean) - 1;
  const labels = [first, ...others].map(({ cells }) => cells[corner] ?? '');
  const isHeading =
    width > 3 && numbers.length === width - 1 && areLabels(numbers) && areLabels(labels);
  return isSize || isHeading ? rows.slice(1) : rows;
}
