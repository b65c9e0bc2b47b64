import { parseSudoku, SUDOKU_DIFFICULTIES, SUDOKU_SYMMETRIES } from '@kata/puzzle-solver';
import type { SudokuDifficulty, SudokuSymmetry } from '@kata/puzzle-solver';
import { sudokuMessages } from '@kata/puzzle-solver/messages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Busy } from '../../jobs/busy';
import { useWorker } from '../../jobs/use-worker';
import { NewPuzzle } from '../../ui/puzzle/new-puzzle';
import { Select } from '../../ui/select';
import { useMessages } from '../../visit/settings';
import { gameOf } from './game';
import { games } from './games';
import { pageMessages } from './messages';
import { createWorker } from './use-session';
import type { jobs } from './worker';

export function GenerateForm(): VNode {
  const words = useMessages(sudokuMessages);
  const messages = useMessages(pageMessages);
  const runner = useWorker<typeof jobs>(createWorker, games.id);
  const [size, setSize] = useState(9);
  const [wanted, setWanted] = useState<SudokuDifficulty>('medium');
  const [symmetry, setSymmetry] = useState<SudokuSymmetry>('half-turn');
  const difficulties: readonly SudokuDifficulty[] = size === 4 ? ['easy'] : SUDOKU_DIFFICULTIES;
  const difficulty = difficulties.includes(wanted) ? wanted : 'easy';

  async function generate(seed: string | undefined): Promise<void> {
    const outcome = await runner.run('generate', { size, difficulty, symmetry, seed });
    if (outcome?.value) games.start(gameOf(parseSudoku(outcome.value)));
  }

  return (
    <NewPuzzle verb={messages.generate} onCreate={generate} footer={<Busy runner={runner} />}>
      <Select
        label={messages.difficulty}
        value={difficulty}
        choices={difficulties}
        nameOf={(choice) => words.difficulties[choice]}
        onChange={setWanted}
      />
      <Select
        label={messages.size}
        value={size}
        choices={[4, 9, 16]}
        nameOf={(choice) => `${choice} × ${choice}`}
        onChange={setSize}
      />
      <Select
        label={messages.symmetry}
        value={symmetry}
        choices={SUDOKU_SYMMETRIES}
        nameOf={(choice) => words.symmetries[choice]}
        onChange={setSymmetry}
      />
    </NewPuzzle>
  );
}
