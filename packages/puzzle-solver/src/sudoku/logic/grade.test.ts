import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  BEYOND_EXPERT,
  codeOf,
  COURSE_PUZZLE,
  COURSE_SOLUTION,
  NEEDING,
  withCell,
} from '../../../test/sudoku-samples';
import { faultInSteps } from '../../../test/sudoku-steps';
import {
  formatSudoku,
  generateSudoku,
  gradeSudoku,
  parseSudoku,
  readSudokus,
  solveSudoku,
} from '../../index';

test.each(Object.entries(NEEDING))(
  'a puzzle that needs %s is solved by sound steps',
  (technique, puzzle) => {
    const grade = gradeSudoku(puzzle);
    expect(grade.status).toBe('graded');
    expect(grade.techniques[technique]).toBeGreaterThan(0);
    expect(faultInSteps(puzzle, solveSudoku(puzzle), grade.steps)).toBeNull();
    expect(grade.steps.filter((step) => step.placement)).toHaveLength(puzzle.split('.').length - 1);
    expect(JSON.parse(JSON.stringify(grade))).toEqual(grade);
  },
);

test('the steps are sound on a 16×16 too', () => {
  const puzzle = formatSudoku(generateSudoku({ seed: 2, size: 16, difficulty: 'hard' }));
  expect(faultInSteps(puzzle, solveSudoku(puzzle), gradeSudoku(puzzle).steps)).toBeNull();
});

test.each([
  ['easy', COURSE_PUZZLE],
  ['easy', COURSE_SOLUTION],
  ['hard', NEEDING['naked-pair']],
  ['expert', NEEDING['x-wing']],
])('the hardest technique makes a puzzle %s', (difficulty, puzzle) => {
  expect(gradeSudoku(puzzle).difficulty).toBe(difficulty);
});

test('it says when its techniques run out, and how far they went', () => {
  const { status, emptyCells, steps } = gradeSudoku(BEYOND_EXPERT);
  expect(status).toBe('stuck');
  expect(emptyCells + steps.filter((step) => step.placement).length).toBe(
    BEYOND_EXPERT.split('.').length - 1,
  );
});

test('a grid that is not a proper puzzle gets no grade', () => {
  expect(gradeSudoku('.'.repeat(81))).toEqual({ status: 'several-solutions' });
  expect(gradeSudoku(withCell(COURSE_PUZZLE, 1, 5))).toEqual({ status: 'unsolvable', clashes: [] });
  expect(gradeSudoku(withCell(COURSE_PUZZLE, 1, 8)).clashes).toHaveLength(1);
});

test('a limit that is reached is not taken for a verdict', () => {
  expect(codeOf(() => gradeSudoku('.'.repeat(81), { maxNodes: 1 }))).toBe('limit-reached');
});

describe.skipIf(!process.env.KATA_DATA)('the public collections', () => {
  const path = (...names) => join(process.env.KATA_DATA, 'puzzles', ...names);

  test.each(['17clue', 'top1465', 'hardest1905-11plus'])(
    'every step agrees with the known solutions of %s',
    async (name) => {
      const text = readFileSync(path(`sudoku-${name}.txt`), 'utf8');
      const lines = text.split('\n');
      let checked = 0;
      for await (const { line, puzzle } of readSudokus(text)) {
        const [written, , solution] = lines[line - 1].trim().split(':');
        expect(puzzle).toBe(written.replaceAll('0', '.'));
        expect(faultInSteps(puzzle, solution, gradeSudoku(puzzle).steps)).toBeNull();
        if (++checked === 1500) break;
      }
      expect(checked).toBe(Math.min(lines.filter(Boolean).length, 1500));
    },
    120_000,
  );

  test('every large grid is read as it is written', () => {
    for (const name of readdirSync(path('sudoku-large'))) {
      const text = readFileSync(path('sudoku-large', name), 'utf8');
      const cells = text
        .trim()
        .split(/\s+/)
        .slice(2)
        .map((cell) => Math.max(Number(cell), 0));
      expect(parseSudoku(text).rows.flat()).toEqual(cells);
    }
  });
});
