import { formatSudoku, parseSudoku } from '@kata/puzzle-solver';
import * as v from 'valibot';
import { Games } from '../../storage/games';
import { puzzleError } from '../../ui/puzzle/errors';
import { cellsLeft, cellsOf, digitAt, gameOf, type Game } from './game';
import { pageMessages } from './messages';

const FIRST_PUZZLE =
  '7...1.....12..64..346.........53.961...6.4...263.81.........594..53..21.....4...8';

function schemaOfPlay(size: number): v.GenericSchema<unknown, Pick<Game, 'marks' | 'past'>> {
  const within = (min: number, max: number): v.GenericSchema<number> =>
    v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  const [index, digits] = [
    within(0, size - 1),
    v.pipe(v.array(within(1, size)), v.maxLength(size)),
  ];
  return v.object({
    marks: v.pipe(v.array(v.pipe(v.array(digits), v.length(size))), v.length(size)),
    past: v.optional(v.array(v.array(v.strictTuple([index, index, within(0, size), digits]))), []),
  });
}

function read(data: unknown): Game {
  const lines = v.parse(v.object({ puzzle: v.string(), grid: v.string() }), data);
  const [puzzle, grid] = [parseSudoku(lines.puzzle), parseSudoku(lines.grid)];
  const { marks, past } = v.parse(schemaOfPlay(puzzle.size), data);
  const written = [
    ...cellsOf(puzzle).filter((cell) => digitAt(grid, cell) !== digitAt(puzzle, cell)),
    ...past.flat().map(([row, column]) => ({ row, column })),
  ];
  if (grid.size !== puzzle.size || written.some((cell) => digitAt(puzzle, cell) > 0))
    throw puzzleError('playground-damaged-puzzle');
  return { puzzle, grid, marks, past };
}

export const games = new Games<Game>({
  key: 'sudoku',
  version: 1,
  initial: () => gameOf(parseSudoku(FIRST_PUZZLE)),
  read,
  write: (game) => ({ ...game, puzzle: formatSudoku(game.puzzle), grid: formatSudoku(game.grid) }),
  isPlayed: ({ puzzle, grid, marks, past }) =>
    past.length > 0 || !grid.equals(puzzle) || marks.flat(2).length > 0,
  describe(game, language) {
    const { left, solved } = pageMessages[language];
    const { size } = game.grid;
    return `${size} × ${size} · ${game.grid.estGagnant() ? solved : left(cellsLeft(game))}`;
  },
});
