import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KataError } from '@kata/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kataError } from '../../../../core/test/kata-error';
import { digitsOfLine, randomGrid, solves } from '../../../test/sudoku-checker';
import { formatLine, parseLine } from '../line';
import { Sudoku, sudokuOf } from '../sudoku';
import { countSudokuSolutions, solveSudoku, solveSudokuAsync } from './solve-sudoku';

const SOLUTION = formatLine(randomGrid(3, 1));
const PUZZLE = formatLine(randomGrid(3, 1, { emptied: 35 }));
const EMPTY = '.'.repeat(81);
const CLASH = '11'.padEnd(81, '.');

describe('solveSudoku', () => {
  test.each([
    ['dots', PUZZLE],
    ['zeros', PUZZLE.replaceAll('.', '0')],
    ['dots and zeros', PUZZLE.replace('.', '0')],
    ['dashes', PUZZLE.replaceAll('.', '-')],
    ['space and a line end around it', ` ${PUZZLE}\r\n`],
    ['no empty cell', SOLUTION],
  ])('answers a line with %s by a line', (_, line) => {
    expect(solveSudoku(line)).toBe(SOLUTION);
  });

  test.each([2, 3, 4, 5])('answers in the form that it was given, on boxes of side %i', (side) => {
    const cells = randomGrid(side, 3, { emptied: side ** 3 });
    const solved = solveSudoku(sudokuOf(cells));
    expect(solved).toBeInstanceOf(Sudoku);
    expect(solves(solved.rows.flat(), cells)).toBe(true);
    expect(digitsOfLine(solveSudoku(formatLine(cells)))).toEqual(
      Uint8Array.from(solved.rows.flat()),
    );
  });

  test.each([
    ['givens that clash', CLASH],
    ['a full grid with a wrong digit', SOLUTION[1] + SOLUTION.slice(1)],
    ['a cell that nothing fits', '.12345678' + '9'.padEnd(72, '.')],
    ['a 4×4 with a cell that nothing fits', '.1234'.padEnd(16, '.')],
  ])('gives null for %s', (_, line) => {
    expect(solveSudoku(line)).toBeNull();
    expect(solveSudoku(sudokuOf(digitsOfLine(line)))).toBeNull();
  });

  test('gives the same one of several solutions, whatever was solved before', () => {
    const first = solveSudoku(EMPTY);
    solveSudoku(PUZZLE);
    expect(() => solveSudoku(EMPTY, { maxNodes: 5 })).toThrow(KataError);
    expect(solveSudoku(EMPTY)).toBe(first);
  });

  test.each(['/', ':', 'A', '\0', 'Į', '\u0131'])('names the place of a stray %j', (stray) => {
    expect(() =>
      solveSudoku(EMPTY.slice(0, 11) + stray + EMPTY.slice(12).replace('.', '1')),
    ).toThrow(kataError('sudoku-cell', { row: 2, column: 3 }));
  });

  test('takes and refuses the same lines as the general parser', () => {
    const edits = fc.array(fc.tuple(fc.nat(80), fc.string({ unit: 'binary-ascii', maxLength: 1 })));
    const outcome = (solve: () => string | null) => {
      try {
        return solve();
      } catch (error) {
        expect(error).toBeInstanceOf(KataError);
        return error.toJSON();
      }
    };
    const agrees = fc.property(edits, (changes) => {
      const line = changes
        .reduce((cells, [at, text]) => cells.with(at, text), [...PUZZLE])
        .join('');
      expect(outcome(() => solveSudoku(line))).toEqual(
        outcome(
          () =>
            solveSudoku(sudokuOf(parseLine(line)))
              ?.rows.flat()
              .join('') ?? null,
        ),
      );
    });
    fc.assert(agrees, { seed: 3, numRuns: 500 });
  });
});

describe('solveSudokuAsync', () => {
  const hard = sudokuOf(randomGrid(5, 1, { emptied: 350 }));

  test.each([PUZZLE, CLASH, '.'.repeat(256)])('answers %s as solveSudoku does', async (line) => {
    expect(await solveSudokuAsync(line)).toBe(solveSudoku(line));
  });

  test('reports its guesses on a hard 25×25, and stops when aborted', async () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = ({ nodes }) => reports.push(nodes) === 3 && controller.abort('enough');
    const solving = solveSudokuAsync(hard, { signal: controller.signal, onProgress });
    await expect(solving).rejects.toBe('enough');
    expect(reports).toHaveLength(3);
    expect(reports[2]).toBeGreaterThan(reports[0]);
  });

  test.each([
    [12, {}, 'sudoku-not-a-puzzle'],
    [PUZZLE, { signal: new AbortController() }, 'invalid-argument'],
    [EMPTY, { maxNodes: 2 }, 'limit-reached'],
  ])('rejects %s with %o', async (puzzle, options, code) => {
    await expect(solveSudokuAsync(puzzle, options)).rejects.toThrow(kataError(code));
  });
});

describe('countSudokuSolutions', () => {
  test.each([
    [CLASH, undefined, 0],
    [PUZZLE, undefined, 1],
    [EMPTY, undefined, 2],
    [EMPTY, 1, 1],
    [EMPTY, 50_000, 50_000],
    ['.'.repeat(16), Infinity, 288],
  ])('%s up to %s has %i', (line, limit, count) => {
    expect(countSudokuSolutions(line, { limit })).toBe(count);
  });

  test.each([0, -1, 1.5, NaN, '2', null])('refuses a limit of %s', (limit) => {
    expect(() => countSudokuSolutions(PUZZLE, { limit })).toThrow(kataError('invalid-argument'));
  });

  test.each([81, 256])('stops counting the solutions of %i empty cells in time', (length) => {
    expect(() =>
      countSudokuSolutions('.'.repeat(length), { limit: Infinity, timeLimitMs: 20 }),
    ).toThrow(kataError('limit-reached', { reason: 'time-limit' }));
  });
});

describe.each([solveSudoku, countSudokuSolutions])('%o', (call) => {
  test.each([16, 81, 625])('never mistakes giving up for no solution, on %i cells', (length) => {
    expect(() => call('.'.repeat(length), { maxNodes: 2 })).toThrow(
      kataError('limit-reached', { reason: 'max-nodes', nodes: 2 }),
    );
  });

  test('spends no node on a puzzle that needs no guess', () => {
    expect(call(PUZZLE, { maxNodes: 0 })).toBeTruthy();
  });

  test.each([
    [undefined, undefined, 'sudoku-not-a-puzzle'],
    [[[1, 2, 3, 4]], undefined, 'sudoku-not-a-puzzle'],
    [{ rows: [[1]], estUnArbre: true }, undefined, 'sudoku-not-a-puzzle'],
    [12, undefined, 'sudoku-not-a-puzzle'],
    [PUZZLE.slice(1), undefined, 'sudoku-line-length'],
    [PUZZLE, null, 'invalid-argument'],
    [PUZZLE, { maxNodes: -1 }, 'invalid-argument'],
    [PUZZLE, { timeLimitMs: NaN }, 'invalid-argument'],
    [PUZZLE, { timeout: 5 }, 'unknown-option'],
  ])('refuses %s with %j', (puzzle, options, code) => {
    expect(() => call(puzzle, options)).toThrow(kataError(code));
  });
});

describe.skipIf(!process.env.KATA_DATA)('the public sets', { timeout: 60_000 }, () => {
  const path = (...names: string[]) => join(process.env.KATA_DATA, 'puzzles', ...names);
  const read = (...names: string[]) => readFileSync(path(...names), 'utf8').trim();

  test.each([
    '17clue',
    'top1465',
    'hardest1106',
    'hardest1905-11plus',
    'multi-solution',
    'tdoku-tests',
  ])('every count and solution of %s agrees', (set) => {
    for (const line of read(`sudoku-${set}.txt`).split(/\r?\n/)) {
      const [puzzle, count, solution] = line.split(':');
      const found = solveSudoku(puzzle);
      expect(countSudokuSolutions(puzzle, { limit: Infinity }), puzzle).toBe(Number(count));
      if (Number(count) < 2) expect(found, puzzle).toBe(solution ?? null);
      else expect(solves(digitsOfLine(found), digitsOfLine(puzzle)), puzzle).toBe(true);
    }
  });

  test('every 16×16 and 25×25 is solved', () => {
    const names = readdirSync(path('sudoku-large'));
    expect(names).not.toHaveLength(0);
    for (const name of names) {
      const words = read('sudoku-large', name).split(/\s+/).slice(2);
      const cells = Uint8Array.from(words, (word) => Math.max(Number(word), 0));
      const solved = solveSudoku(sudokuOf(cells), { maxNodes: 200_000, timeLimitMs: Infinity });
      expect(solves(solved.rows.flat(), cells), name).toBe(true);
    }
  });
});
