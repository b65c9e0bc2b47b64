import { readFileSync } from 'node:fs';
import { findSudokuCandidates, generateSudoku, hintSudoku, parseSudoku } from '@kata/puzzle-solver';
import { expect, test } from 'vitest';
import { formatPuzzleFile, parsePuzzleFile } from '../../ui/puzzle/puzzle-file';
import { advance, followHint, gameOf, marksAt, undo, write } from './game';
import { games } from './games';
import { highlightOf } from './highlight';

const puzzle = generateSudoku({ difficulty: 'hard', seed: 'Monday' });
const open = (text) => parsePuzzleFile(games.kind, text, (line) => gameOf(parseSudoku(line)));

/** A marked game before each hint of a whole solution. */
const turns = [];
let game = advance(gameOf(puzzle), { ...gameOf(puzzle), marks: findSudokuCandidates(puzzle) });
while (!game.grid.estGagnant()) {
  const hint = hintSudoku(puzzle, { progress: game.grid });
  const next = advance(game, followHint(game, hint));
  turns.push({ game, hint, next });
  game = next;
}

test('following a hint rubs out every mark that it says to remove', () => {
  const left = turns.flatMap(({ hint, next }) =>
    hint.steps
      .flatMap(({ eliminations }) => eliminations)
      .map((mark) => marksAt(next.marks, mark).includes(mark.digit)),
  );
  expect(new Set(left)).toEqual(new Set([false]));
});

test('a hint hides none of the player’s marks', () => {
  for (const { game, hint } of turns) {
    const shown = highlightOf(game, { hint, step: hint.steps.length - 1 }).marks.flat();
    expect(game.marks.flat().map((own, at) => own.filter((d) => shown[at].includes(d)))).toEqual(
      game.marks.flat(),
    );
  }
});

test('each change is undone exactly, in a saved file too', () => {
  const fileOf = (game) => formatPuzzleFile(games.kind, game);
  for (const { game, next } of turns) expect(fileOf(undo(open(fileOf(next))))).toBe(fileOf(game));
});

test('a saved file of version 1 opens', () => {
  const { grid, marks, past } = open(readFileSync('test/fixtures/sudoku-v1.json'));
  expect([grid.rows[0], marks[0][0], past.length]).toEqual([[0, 2, 3, 4], [1], 2]);
});

test('what changes nothing is nothing to undo', () => {
  const fresh = gameOf(parseSudoku('..343412214343.1'));
  expect(advance(fresh, write(fresh, { row: 0, column: 0, digit: 0 }))).toBe(fresh);
});

test.each([
  ['"grid":"..3', '"grid":"..4', 'playground-damaged-puzzle'],
  ['"past":[]', '"past":[[[0,2,0,[]]]]', 'playground-damaged-puzzle'],
  ['"marks"', '"notes"', 'playground-damaged-puzzle'],
  ['"sudoku"', '"hanoi"', 'wrong-game'],
  ['"version":1', '"version":2', 'unknown-format-version'],
])('a saved file with %s turned to %s is refused', (from, to, code) => {
  const file = formatPuzzleFile(games.kind, gameOf(parseSudoku('..343412214343.1')));
  expect(() => open(file.replace(from, to))).toThrow(expect.objectContaining({ code }));
});
