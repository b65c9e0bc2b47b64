/**
 * Tells a grid's rows from the words around them. What is skipped must be unable to pass for a row:
 * a line in doubt is kept, so that the grid's own reader refuses it with its place.
 */
import { startsComment } from './cells';
import { areLabels } from './labels';

export type CellTest = (cell: string) => boolean;

/** What a spreadsheet or a program writes where it has no value. */
const FAULT = /^(?:#[^\p{Ll}]*|Err:\d+|[Nn]\/?[Aa]|[Nn]a[Nn]|null|NULL|None)$/u;
/** A cell with a slip: a number, with a stray character or none. */
const SLIP = /^[-+]?\d{1,3}(?:[.,]\d+)?\D?$/;
/** A word, or the sign of a setting such as `n = 4`. */
const PROSE = /\p{L}{3}|^[=:]$/u;

/** Whether three words in four pass the test. */
export const areMostly = (words: readonly string[], test: CellTest): boolean =>
  words.filter(test).length >= words.length * 0.75;

/** Whether the words of a line are a title, a heading or a footer, beside rows of `width` cells. */
export function isCaption(words: readonly string[], width: number, isCell: CellTest): boolean {
  const strangers = words.filter((word) => !isCell(word) && !FAULT.test(word));
  if (strangers.length === 0) return false;
  if (areLabels(words)) return true;
  const cells = words.length - strangers.length;
  if (cells > strangers.length && cells >= Math.min(width - 1, 3 * strangers.length)) return false;
  // Headings are as many as the cells, but they differ from each other.
  const names = strangers.filter((word) => /\p{L}/u.test(word));
  const areHeadings = cells < strangers.length && new Set(names).size === names.length;
  if (strangers.some((word) => PROSE.test(word))) return words.length !== width || areHeadings;
  const [first = ''] = words;
  const hasFigures = /[\p{L}\d]/u.test(words.join(''));
  if (words.length === 1) {
    const isPacked = hasFigures && first.length === width && areMostly(Array.from(first), isCell);
    return width > 1 && !isPacked;
  }
  const areSlips = hasFigures && strangers.every((word) => SLIP.test(word) || word.length === 1);
  return words.length + cells < width && !isCell(first) && !areSlips;
}

/** A row's cells up to its note, which starts with `#` or `//`; or all, if that could be cells too. */
export function withoutNote(
  cells: readonly string[],
  width: number,
  isCell: CellTest,
): readonly string[] {
  const start = cells.findIndex(startsComment);
  if (start < 0) return cells;
  const isData = (word: string): boolean =>
    isCell(word.replace(/^#/, '')) || FAULT.test(word) || SLIP.test(word);
  const words = cells.filter(Boolean);
  const rest = words.slice(1);
  const isRow = startsComment(words[0] ?? '')
    ? rest.length >= Math.max(1, Math.min(width - 1, 3)) && areMostly(rest, isData)
    : words.findIndex(startsComment) !== width && words.every(isData);
  return isRow ? cells : cells.slice(0, start);
}

/** Whether a line that starts as a comment does is a sheet's row, with a `#` in its first cell. */
export function isMarkedRow(fields: readonly string[], width: number, isCell: CellTest): boolean {
  const isFilled = fields.some((field) => field !== '' && isCell(field.trim()));
  return isFilled && fields.length >= width && !/\s/.test(fields[0] ?? '');
}
