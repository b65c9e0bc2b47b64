import { itemAt } from '@kata/core/toolkit';
import { findSudokuCandidates, findSudokuClashes } from '@kata/puzzle-solver';
import type { SudokuCandidate, SudokuCell, SudokuHouse, SudokuStep } from '@kata/puzzle-solver';
import { includesMark, isSameCell, mapMarks, marksAt, type Game, type Marks } from './game';
import type { Advice } from './use-session';

/** What the board draws of the grid's clashes, and of a hint's reason. */
export interface Highlight {
  readonly faults: readonly SudokuCell[];
  /** The cells that the reasoning is about, and their digits that matter. */
  readonly pattern: readonly SudokuCell[];
  readonly digits: readonly number[];
  readonly houses: readonly SudokuHouse[];
  /** A digit whose other places on the board are the reason. */
  readonly witness?: number;
  readonly eliminations: readonly SudokuCandidate[];
  /** The player's, with those that a hint needs. */
  readonly marks: Marks;
}

export function housesOf({ row, column }: SudokuCell, size: number): SudokuHouse[] {
  const side = Math.sqrt(size);
  return [
    { kind: 'row', index: row },
    { kind: 'column', index: column },
    { kind: 'box', index: row - (row % side) + Math.floor(column / side) },
  ];
}

export const liesIn = (cell: SudokuCell, houses: readonly SudokuHouse[], size: number): boolean =>
  housesOf(cell, size).some(({ kind, index }) =>
    houses.some((house) => house.kind === kind && house.index === index),
  );

export function highlightOf(game: Game, advice: Advice | undefined): Highlight {
  const { grid, marks } = game;
  const faults = findSudokuClashes(grid).flatMap(({ cells }) => cells);
  const plain = { faults, marks, pattern: [], digits: [], houses: [], eliminations: [] };
  if (!advice) return plain;
  const { hint } = advice;
  if ('entries' in hint) return { ...plain, faults: [...faults, ...hint.entries] };
  if ('reveal' in hint) return { ...plain, pattern: [hint.reveal] };
  if (hint.status !== 'hint') return plain;
  const step = itemAt(hint.steps, advice.step);
  const gone = hint.steps.slice(0, advice.step).flatMap(({ eliminations }) => eliminations);
  const { cells, digits, eliminations, placement, technique } = step;
  return {
    faults,
    pattern: cells,
    digits,
    eliminations: [...gone, ...eliminations],
    houses: placement && step.houses.length === 0 ? housesOf(placement, grid.size) : step.houses,
    witness: technique === 'hidden-single' ? placement?.digit : undefined,
    marks: marksFor(step, gone, game),
  };
}

/** Gives the cells that a step names their candidates, less those which earlier steps ruled out. */
function marksFor(step: SudokuStep, gone: readonly SudokuCandidate[], game: Game): Marks {
  const named = [...step.cells, ...step.eliminations];
  const candidates = findSudokuCandidates(game.grid);
  return mapMarks(game.marks, (own, cell) => {
    if (!named.some((other) => isSameCell(other, cell))) return own;
    const open = marksAt(candidates, cell).filter(
      (digit) => !includesMark(gone, { ...cell, digit }),
    );
    return [...new Set([...own, ...open])].sort((a, b) => a - b);
  });
}
