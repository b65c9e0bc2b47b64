import type { SudokuCell } from '@kata/puzzle-solver';
import { sudokuMessages } from '@kata/puzzle-solver/messages';
import type { VNode } from 'preact';
import { BoardGrid, type CellLook } from '../../ui/board-grid';
import { useMessages } from '../../visit/settings';
import { digitAt, includesMark, isSameCell, marksAt, type Game } from './game';
import { housesOf, liesIn, type Highlight } from './highlight';
import { pageMessages } from './messages';

interface Props {
  readonly game: Game;
  readonly highlight: Highlight;
  readonly selected: SudokuCell | undefined;
  readonly onSelect: (cell: SudokuCell) => void;
  readonly onKey: (event: KeyboardEvent, cell: SudokuCell) => void;
}

export function SudokuBoard({ game, highlight, selected, onSelect, onKey }: Props): VNode {
  const words = useMessages(sudokuMessages);
  const messages = useMessages(pageMessages);
  const { size } = game.grid;
  const side = Math.sqrt(size);
  // A hint's highlights stand in for those of the selection.
  const origin = highlight.pattern.length === 0 ? selected : undefined;
  const around = origin ? housesOf(origin, size) : [];
  const twin = origin ? digitAt(game.grid, origin) : highlight.witness;

  function look(cell: SudokuCell): CellLook {
    const digit = digitAt(game.grid, cell);
    const marks = marksAt(highlight.marks, cell);
    const traits = {
      given: digitAt(game.puzzle, cell) > 0,
      fault: highlight.faults.some((other) => isSameCell(other, cell)),
      pattern: highlight.pattern.some((other) => isSameCell(other, cell)),
      house: liesIn(cell, highlight.houses, size),
      around: liesIn(cell, around, size),
      twin: digit > 0 && digit === twin,
      'box-left': cell.column > 0 && cell.column % side === 0,
      'box-top': cell.row > 0 && cell.row % side === 0,
    };
    const facts = [
      words.cell(cell),
      digit || (marks.length > 0 ? messages.marks(marks) : messages.empty),
      traits.given && messages.given,
      traits.fault && messages.faulty,
    ];
    return {
      label: facts.filter(Boolean).join(', '),
      class: Object.entries(traits)
        .flatMap(([name, holds]) => (holds ? name : []))
        .join(' '),
      isSelected: selected !== undefined && isSameCell(selected, cell),
      content: digit || marks.map((mark) => drawMark(cell, mark, traits.pattern)),
    };
  }

  function drawMark(cell: SudokuCell, digit: number, isInPattern: boolean): VNode {
    const isStruck = includesMark(highlight.eliminations, { ...cell, digit });
    const isKey = isInPattern && highlight.digits.includes(digit);
    return (
      <span
        key={digit}
        class={`sudoku-mark ${isStruck ? 'struck' : isKey ? 'key' : ''}`}
        style={{ '--down': Math.floor((digit - 1) / side), '--across': (digit - 1) % side }}
      >
        {digit}
      </span>
    );
  }

  return (
    <BoardGrid
      label="Sudoku"
      class="sudoku-board"
      rows={size}
      columns={size}
      look={look}
      onActivate={onSelect}
      onFocus={onSelect}
      onKey={onKey}
    />
  );
}
