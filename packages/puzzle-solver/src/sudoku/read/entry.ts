import { KataError } from '@kata/core';
import { sudokuError } from '../errors';
import { formatLine } from '../line';

/**
 * A puzzle of a file, as `formatSudoku` writes it, with the line where it starts; or why it cannot
 * be read, with the line at fault. Lines count from 1.
 */
export type SudokuEntry =
  | { readonly line: number; readonly puzzle: string; readonly error?: undefined }
  | { readonly line: number; readonly puzzle?: undefined; readonly error: KataError };

/** The entry for the cells that `parse` gives, or for its fault. */
export function entryOf(line: number, parse: () => Uint8Array): SudokuEntry {
  try {
    return { line, puzzle: formatLine(parse()) };
  } catch (error) {
    return badEntry(line, error);
  }
}

/** The entry for bad input. Anything else that was thrown is thrown again. */
export function badEntry(line: number, cause: unknown): SudokuEntry {
  if (!(cause instanceof KataError)) throw cause;
  return { line, error: sudokuError('sudoku-on-line', { line, cause: cause.toJSON() }) };
}
