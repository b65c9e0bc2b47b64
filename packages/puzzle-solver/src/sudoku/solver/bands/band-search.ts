// The search for 9×9 grids: deduce, guess a digit in one cell, and at a dead end go back to the
// board as it was, less that candidate. The board in use and the saved ones share one array.
//
// The parts are closures, made once. The compiler then treats their arrays as constants, which
// spares the hot loops a load and a check at each access.

import type { SearchJob } from '../../search-job';
import { isolate } from './band';
import { ALL_DIGITS, copySolution, LAYOUT, loadBoard } from './board';
import { createCellChoice } from './cell-choice';
import { createDeduction } from './deduction';

// The hardest known puzzles take a few hundred guesses. But a nearly empty grid may hide a
// contradiction that no deduction here sees, and that billions of guesses would never reach.
const PATIENCE = 4096;
const PATIENCE_PER_SOLUTION = 64;

type Search = (job: SearchJob) => number | null;

let search: Search | undefined;

/** The number of solutions, or `null` when guessing leads nowhere and another search should try. */
export const searchBands: Search = (job) => (search ??= createSearch())(job);

function createSearch(): Search {
  const { EMPTY, LENGTH } = LAYOUT;
  const FRAME = LENGTH + 1; // A saved board, then the digit that lost a candidate.
  const board = new Int32Array(FRAME * (1 + 81));
  const deduce = createDeduction(board);
  const chooseCell = createCellChoice(board);

  /** Places a digit, and saves the board without that candidate. Returns the digit, as a set. */
  function guess(frame: number): number {
    const choice = chooseCell();
    const band = choice >> 5;
    const cell = 1 << (choice & 31);
    let slot = band;
    while (((board[slot] ?? 0) & cell) === 0) slot += 3;
    const candidates = board[slot] ?? 0;
    const digit = 1 << (slot - band);
    board.copyWithin(frame, 0, LENGTH);
    board[frame + slot] = candidates ^ cell;
    board[frame + LENGTH] = digit;
    board[slot] = isolate(candidates, cell);
    return digit;
  }

  function restore(frame: number): number {
    board.copyWithin(0, frame, frame + LENGTH);
    return board[frame + LENGTH] ?? 0;
  }

  const isFull = (): boolean =>
    ((board[EMPTY] ?? 0) | (board[EMPTY + 1] ?? 0) | (board[EMPTY + 2] ?? 0)) === 0;

  return ({ cells, solution, limit, budget }) => {
    if (!loadBoard(board, cells)) return 0;
    let count = 0;
    for (let changed = ALL_DIGITS, depth = 0, guesses = 0; ;) {
      if (deduce(changed)) {
        if (!isFull()) {
          if (++guesses > PATIENCE + PATIENCE_PER_SOLUTION * count) return null;
          if (!budget.spend()) throw budget.toError();
          changed = guess(FRAME * ++depth);
          continue;
        }
        if (++count === 1) copySolution(board, solution);
      }
      if (count >= limit || depth === 0) return count;
      changed = restore(FRAME * depth--);
    }
  };
}
