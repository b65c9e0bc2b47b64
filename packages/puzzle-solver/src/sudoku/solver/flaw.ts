import type { Budget } from '@kata/core/toolkit';
import { clashesOf, type SudokuClash } from '../clashes';
import { findSolutions } from './find-solutions';

/** Why a grid is not a proper puzzle, which has exactly one solution. */
export type SudokuFlaw =
  /** `clashes` is empty when the contradiction lies deeper than two equal digits. */
  | { readonly status: 'unsolvable'; readonly clashes: readonly SudokuClash[] }
  | { readonly status: 'several-solutions' };

/** The one solution of a puzzle, or its flaw. */
export function soleSolution(cells: Uint8Array, budget: Budget): Uint8Array | SudokuFlaw {
  const { count, solution } = findSolutions(cells, 2, budget);
  if (!solution) return { status: 'unsolvable', clashes: clashesOf(cells) };
  return count > 1 ? { status: 'several-solutions' } : solution;
}
