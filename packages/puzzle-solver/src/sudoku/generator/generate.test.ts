import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../test/sudoku-samples';
import {
  countSudokuSolutions,
  formatSudoku,
  generateSudoku,
  generateSudokuAsync,
  gradeSudoku,
  SUDOKU_DIFFICULTIES,
} from '../../index';

const IMAGES = {
  none: (row, column) => [row, column],
  'half-turn': (row, column) => [8 - row, 8 - column],
  'quarter-turn': (row, column) => [8 - column, row],
  mirror: (row, column) => [row, 8 - column],
  diagonal: (row, column) => [column, row],
};

describe.each(SUDOKU_DIFFICULTIES)('a puzzle generated as %s', (difficulty) => {
  test.each(Object.keys(IMAGES))(
    'has one solution, that grade, and the symmetry %s',
    (symmetry) => {
      const puzzle = generateSudoku({ seed: 3, difficulty, symmetry });
      expect(countSudokuSolutions(puzzle)).toBe(1);
      expect(gradeSudoku(puzzle)).toMatchObject({ status: 'graded', difficulty });
      const given = puzzle.rows.map((row) => row.map(Boolean));
      const image = given.map((cells, row) =>
        cells.map((_, column) => {
          const [toRow, toColumn] = IMAGES[symmetry](row, column);
          return given[toRow][toColumn];
        }),
      );
      expect(image).toEqual(given);
    },
  );
});

test.each([
  [4, 'easy'],
  [16, 'medium'],
])('a grid of %i is %s by default, with one solution', (size, difficulty) => {
  const puzzle = generateSudoku({ seed: 1, size });
  expect([puzzle.size, countSudokuSolutions(puzzle), gradeSudoku(puzzle).difficulty]).toEqual([
    size,
    1,
    difficulty,
  ]);
});

test('a seed gives the same puzzle for good', async () => {
  const puzzle = generateSudoku({ seed: 42, difficulty: 'expert' });
  expect(formatSudoku(puzzle)).toMatchInlineSnapshot(
    `"......3.9..9..........46.7..75......2.....8..3..1...4..9...7......6.9413.31..2..7"`,
  );
  expect(await generateSudokuAsync({ seed: '42', difficulty: 'expert' })).toEqual(puzzle);
});

test('with no seed, puzzles differ', () => {
  expect(generateSudoku({ difficulty: 'easy' })).not.toEqual(
    generateSudoku({ difficulty: 'easy' }),
  );
});

test('the asynchronous form stops when it is told to', async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort('enough') };
  await expect(generateSudokuAsync(options)).rejects.toBe('enough');
});

test.each([
  [{ onProgress: 1 }, 'invalid-argument'],
  [{ size: 25 }, 'invalid-argument'],
  [{ difficulty: 'evil' }, 'invalid-argument'],
  [{ symmetry: true }, 'invalid-argument'],
  [{ level: 'easy' }, 'unknown-option'],
  [{ size: 4, difficulty: 'hard' }, 'sudoku-too-small'],
])('%j is refused', (options, code) => {
  expect(codeOf(() => generateSudoku(options))).toBe(code);
});
