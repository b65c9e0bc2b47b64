import { createRandom } from '@kata/core';
import { runSync } from '@kata/core/toolkit';
import { describe, expect, test } from 'vitest';
import { kataError } from '../../../core/test/kata-error';
import { at, dataLines } from '../../test/support';
import { isQueensSolution } from '../solutions/check';
import { findQueens } from '../solutions/find';
import { listQueens } from '../solutions/list';
import { squareAt } from './candidates';
import { completeQueens, completeQueensAsync } from './complete';
import { searchDiagonals } from './diagonal-search';
import { searchSquares } from './square-search';

const allCells = (n) => Array.from({ length: n * n }, (_, i) => at(Math.floor(i / n), i % n));

const fits = (rows, { placed = [], forbidden = [] }) =>
  placed.every(({ row, column }) => rows[column] === row) &&
  forbidden.every(({ row, column }) => rows[column] !== row);

function expectAnswer(n, position, isSolvable) {
  const rows = completeQueens(n, { ...position, maxNodes: 100_000 });
  expect(rows !== null).toBe(isSolvable);
  if (rows) expect(rows.length === n && isQueensSolution(rows) && fits(rows, position)).toBe(true);
}

/** Up to two queens anywhere, with some squares and some diagonals forbidden. */
function randomPosition(n, random) {
  const cells = random.shuffle(allCells(n));
  const diagonals = cells.slice(0, random.int((n / 2 + 1) | 0));
  const onDiagonal = ({ row, column }) =>
    diagonals.some((one, index) =>
      index % 2 ? one.row + one.column === row + column : one.row - one.column === row - column,
    );
  return {
    placed: Array.from({ length: random.int(3) }, () => random.pick(cells)),
    forbidden: [...cells.slice(0, random.int(2 * n)), ...cells.filter(onDiagonal)],
  };
}

test.each([1, 2, 4, 6, 8, 9, 10])('it agrees with the list of all solutions for %i queens', (n) => {
  const solutions = [...listQueens(n)];
  const random = createRandom(n);
  for (let round = 0; round < 200; round++) {
    const position = randomPosition(n, random);
    expectAnswer(
      n,
      position,
      solutions.some((rows) => fits(rows, position)),
    );
  }
});

test('each exact search is right by itself, on a part of a board too', () => {
  const solutions = [...listQueens(9)];
  const random = createRandom('alone');
  const answers = new Set();
  for (let round = 0; round < 400; round++) {
    const kept = random.pick(solutions).map((row, column) => at(row, column));
    const placed = random.shuffle(kept).slice(0, random.int(4));
    const forbidden = randomPosition(9, random).forbidden;
    const isFree = ({ row, column }) =>
      placed.every((one) => {
        const [down, across] = [Math.abs(one.row - row), Math.abs(one.column - column)];
        return down > 0 && across > 0 && down !== across;
      }) && !forbidden.some((one) => one.row === row && one.column === column);
    const squares = Int32Array.from(allCells(9).filter(isFree), (one) =>
      squareAt(one.row, one.column),
    );
    const free = (key) =>
      Int32Array.from(
        kept.filter((one) => !placed.includes(one)),
        (one) => one[key],
      );
    const vacancies = { size: 9, rows: free('row'), columns: free('column') };
    const fitting = solutions.filter((rows) =>
      rows.every(
        (row, column) =>
          isFree(at(row, column)) || placed.some((one) => one.row === row && one.column === column),
      ),
    );
    for (const search of [
      searchSquares(9, squares, 9 - placed.length),
      searchDiagonals(vacancies, squares),
    ]) {
      const found = runSync(search);
      expect(found !== null).toBe(fitting.length > 0);
      if (!found) continue;
      expect(found).toHaveLength(9 - placed.length);
      expect(fitting.some((rows) => fits(rows, { placed: found }))).toBe(true);
    }
    answers.add(fitting.length > 0);
  }
  expect(answers.size).toBe(2);
});

test.each([
  [{ placed: [at(1, 0), at(1, 0)] }, [1, 3, 0, 2]],
  [{ placed: [at(1, 0), at(3, 1), at(0, 2), at(2, 3)] }, [1, 3, 0, 2]],
  [{ placed: [at(1, 0), at(2, 0)] }, null],
  [{ placed: [at(1, 0)], forbidden: [at(1, 0)] }, null],
  [{ placed: [at(0, 0)] }, null],
])('%j gives %j', (position, expected) => {
  expect(completeQueens(4, position)).toEqual(expected);
});

test.each([0, 500, 900, 980])('a thousand queens are completed from %i', (count) => {
  const queens = findQueens(1000, { seed: count }).map((row, column) => at(row, column));
  expectAnswer(1000, { placed: createRandom(1).shuffle(queens).slice(0, count) }, true);
});

test.each([
  [100, 20, 1, 0],
  [100, 24, 1, 0],
  [100, 26, 2, 74],
  [200, 40, 2, 160],
  [400, 100, 1, 0],
])('%i queens are completed around %i in a corner', (n, corner, seed, top) => {
  const placed = findQueens(corner, { seed }).map((row, column) => at(top + row, column));
  const rows = completeQueens(n, { placed, maxNodes: 5000 });
  expect(rows.length === n && isQueensSolution(rows) && fits(rows, { placed })).toBe(true);
  expect(completeQueens(n, { placed })).toEqual(rows);
});

test('a large board with too full a centre is still proved hopeless', () => {
  const placed = findQueens(30, { seed: 1 }).map((row, column) => at(35 + row, 35 + column));
  expectAnswer(100, { placed }, false);
});

test('twenty columns that share nineteen rows are seen to be hopeless', () => {
  const forbidden = allCells(60).filter(
    ({ row, column }) => column < 20 && (row === 0 || row % 3 > 0),
  );
  expectAnswer(60, { forbidden }, false);
});

test('a limit throws, and is never taken for "no solution"', () => {
  expect(() => completeQueens(3, { maxNodes: 5 })).toThrow(kataError('limit-reached'));
  expect(() => completeQueens(8, { timeLimitMs: 0 })).toThrow(kataError('limit-reached'));
});

test('the asynchronous form gives the same answer, reports progress and can be aborted', async () => {
  expect(await completeQueensAsync(30)).toEqual(completeQueens(30));
  const controller = new AbortController();
  const forbidden = allCells(300).filter(({ column }) => column === 0);
  const options = {
    forbidden,
    signal: controller.signal,
    onProgress: () => controller.abort('enough'),
  };
  await expect(completeQueensAsync(300, options)).rejects.toBe('enough');
});

test.each([
  [1001, {}, 'invalid-argument'],
  [8, { placed: [at(8, 0)] }, 'queens-off-board'],
  [8, { forbidden: [[0, 0]] }, 'invalid-argument'],
  [8, { queens: [] }, 'unknown-option'],
])('%i with %j is refused', (n, options, code) => {
  expect(() => completeQueens(n, options)).toThrow(kataError(code));
});

describe.skipIf(!process.env.KATA_DATA)('the excluded-diagonals problems', () => {
  test('every case gets its published answer', () => {
    for (const line of dataLines('excluded-diagonals.jsonl')) {
      const { n, diags, sat, unsat } = JSON.parse(line);
      const closed = diags.map(([value, isSum]) =>
        allCells(n).filter(
          ({ row, column }) => (isSum ? row + column : row - column + n - 1) === value,
        ),
      );
      for (const m of [...sat, ...unsat]) {
        expectAnswer(n, { forbidden: closed.slice(0, m).flat() }, sat.includes(m));
      }
    }
  });
});
