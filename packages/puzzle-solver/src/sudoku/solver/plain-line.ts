// The usual call brings 81 digits and dots. Solving them can take less time than allocating two
// typed arrays and parsing in the general way, so that form has its own path and reuses its arrays.

import type { Budget } from '@kata/core/toolkit';
import { readPlainLine, ZERO } from '../line';
import { searchBands } from './bands/band-search';

const CELLS = 81;

let arrays: { cells: Uint8Array; solution: Uint8Array; codes: number[] } | undefined;

/**
 * The solved line, or `null` for no solution. `undefined` leaves the line to the general way: it has
 * another form, or the band search gave it up.
 */
export function solvePlainLine(line: unknown, budget: Budget): string | null | undefined {
  const { cells, solution, codes } = (arrays ??= {
    cells: new Uint8Array(CELLS),
    solution: new Uint8Array(CELLS),
    codes: Array.from({ length: CELLS }, () => ZERO),
  });
  if (typeof line !== 'string' || !readPlainLine(line, cells)) return undefined;
  const count = searchBands({ cells, solution, limit: 1, budget });
  if (count !== 1) return count === 0 ? null : undefined;
  for (let cell = 0; cell < CELLS; cell++) codes[cell] = ZERO + (solution[cell] ?? 0);
  return String.fromCharCode(...codes);
}
