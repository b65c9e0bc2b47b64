import { puzzleError } from './errors';

/** How many changes to a Sudoku or to a board of queens can be undone. */
export const MAX_UNDO = 1000;

/** The libraries take puzzles far larger than a page can draw. */
export function checkFitsPage(size: number, limit: number): void {
  if (size > limit) throw puzzleError('playground-too-large', { size, limit });
}

/** The whole numbers from `first` to `last`, both included. */
export const sizesFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
