import { runSync, type Budget, type Work } from '@kata/core/toolkit';
import { searchBands } from './bands/band-search';
import { searchWithLearning } from './learning/learning-search';
import type { SudokuProgress } from '../search-job';

export interface Solutions {
  readonly count: number;
  /** The first solution found, row by row. */
  readonly solution: Uint8Array | null;
}

/**
 * Counts the solutions of a grid of any size (row by row, 0 for empty), stopping at `limit`, which
 * is 1 or more. Givens that clash have none. Each guess costs one node, and a spent budget throws
 * `limit-reached`. The cells are left as they were.
 */
export function findSolutions(cells: Uint8Array, limit: number, budget: Budget): Solutions {
  return runSync(findingSolutions(cells, limit, budget));
}

/** The band search takes 9×9 grids. The learning search takes the others, and any that it gives up. */
export function* findingSolutions(
  cells: Uint8Array,
  limit: number,
  budget: Budget,
): Work<SudokuProgress, Solutions> {
  const solution = new Uint8Array(cells.length);
  const job = { cells, solution, limit, budget };
  const count = (cells.length === 81 ? searchBands(job) : null) ?? (yield* searchWithLearning(job));
  return { count, solution: count > 0 ? solution : null };
}
