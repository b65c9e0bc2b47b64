import { Budget, runSync } from '@kata/core/toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { digitsOfLine, randomGrid, solves } from '../../../test/sudoku-checker';
import { sudokuOf, type Sudoku } from '../sudoku';
import { searchBands } from './bands/band-search';
import { findSolutions } from './find-solutions';
import { searchWithLearning } from './learning/learning-search';

const find = (cells: Uint8Array, limit = Infinity) =>
  findSolutions(cells, limit, new Budget({ maxNodes: 1_000_000 }));

const job = (cells: Uint8Array, limit = Infinity) => ({
  cells,
  limit,
  solution: new Uint8Array(cells.length),
  budget: new Budget({ maxNodes: 1_000_000 }),
});

const countWithModel = (grid: Sudoku): number =>
  grid.estGagnant() ? 1 : grid.genererFils().reduce((sum, child) => sum + countWithModel(child), 0);

const grids = (side: number, min: number, max: number) =>
  fc
    .tuple(fc.nat(), fc.integer({ min, max }), fc.nat(2))
    .map(([seed, emptied, mistyped]) => randomGrid(side, seed, { emptied, mistyped }));

describe('against the plain model', () => {
  test.each([
    { side: 2, most: 16, numRuns: 300 },
    { side: 3, most: 48, numRuns: 150 },
    { side: 4, most: 100, numRuns: 25 },
    { side: 5, most: 150, numRuns: 8 },
  ])('counts agree on boxes of side $side', ({ side, most, numRuns }) => {
    const agrees = fc.property(grids(side, 0, most), (cells) => {
      const before = cells.slice();
      const { count, solution } = find(cells);
      expect(cells).toEqual(before);
      expect(count).toBe(countWithModel(sudokuOf(cells)));
      expect(count === 0 ? solution === null : solves(solution, cells)).toBe(true);
    });
    fc.assert(agrees, { seed: 1, numRuns });
  });
});

describe('the two searches', () => {
  test('count the same solutions on sparse 9×9 grids', () => {
    const agree = fc.property(grids(3, 48, 60), (cells) => {
      expect(runSync(searchWithLearning(job(cells, 5000)))).toBe(searchBands(job(cells, 5000)));
    });
    fc.assert(agree, { seed: 2, numRuns: 100 });
  });

  test('both see any two equal givens that share a row, a column or a box', () => {
    for (let first = 0; first < 81; first += 4) {
      for (let second = first + 1; second < 81; second++) {
        const cells = new Uint8Array(81);
        cells[first] = cells[second] = 1 + (second % 9);
        const expected = sudokuOf(cells).genererFils().length > 0 ? 1 : 0;
        expect(searchBands(job(cells, 1))).toBe(expected);
        if (expected === 0) expect(runSync(searchWithLearning(job(cells, 1)))).toBe(0);
      }
    }
  });

  test.each([
    ['none', '...1.4..6..2..........6.4.1'.padEnd(56, '.') + '3', 0],
    ['some', '........................9.....13..............2.87.......38.5.....7', 2],
  ])('learning takes over a sparse grid where guessing is lost: %s', (_, line, count) => {
    const cells = digitsOfLine(line.padEnd(81, '.'));
    expect(searchBands(job(cells, 2))).toBeNull();
    const found = find(cells, 2);
    expect(found.count).toBe(count);
    expect(solves(found.solution, cells)).toBe(count > 0);
  });
});

test('the empty 4×4 has its 288 known solutions', () => {
  expect(find(new Uint8Array(16)).count).toBe(288);
});

test.each([4, 9, 16, 25])('the empty grid of %i rows is filled, and counted to a limit', (size) => {
  const cells = new Uint8Array(size * size);
  const { count, solution } = find(cells, 100);
  expect(count).toBe(100);
  expect(solves(solution, cells)).toBe(true);
});

test.each([
  [4, 150],
  [4, 180],
  [5, 345],
  [5, 375],
  [5, 450],
])('boxes of side %i with %i empty cells are solved', (side, emptied) => {
  for (const seed of [1, 2]) {
    const cells = randomGrid(side, seed, { emptied });
    expect(solves(find(cells, 1).solution, cells)).toBe(true);
  }
});

test('a long count of a 16×16 is the sum of its counts for each digit of one cell', () => {
  const cells = randomGrid(4, 5, { emptied: 140 });
  const parts = Array.from({ length: 16 }, (_, digit) => cells.with(cells.indexOf(0), digit + 1));
  const { count } = find(cells);
  expect(count).toBeGreaterThan(10_000);
  expect(parts.reduce((sum, part) => sum + find(part).count, 0)).toBe(count);
});

test('a solution outlives the next search', () => {
  const cells = randomGrid(3, 1, { emptied: 50 });
  const { solution } = find(cells, 1);
  find(randomGrid(3, 2, { emptied: 50 }), 1);
  expect(solves(solution, cells)).toBe(true);
});
