import { formatSudoku, generateSudoku, solveSudoku } from '@kata/puzzle-solver';
import type { Scene } from '../terminal/scene';
import { drawSudoku } from './drawing';
import { messages } from './messages';

export const scene: Scene = (terminal) => {
  const puzzle = generateSudoku({ seed: 'kata', difficulty: 'expert', symmetry: 'half-turn' });
  const solution = solveSudoku(puzzle) ?? puzzle;
  const right = drawSudoku(solution, ({ row, column }) =>
    puzzle.rows[row]?.[column] ? null : 'green',
  );
  const rightLines = right.split('\n');
  const lines = puzzle
    .toString()
    .split('\n')
    .map((left, index) => `${left}     ${rightLines[index] ?? ''}`);
  return {
    title: messages[terminal.language].demoTitle,
    text: lines.join('\n'),
    next: 'kata sudoku generate --difficulty expert --grid',
    data: { puzzle: formatSudoku(puzzle), solution: formatSudoku(solution) },
  };
};
