import { lineOfAttack, type BacktrackingStep, type Cell, type QueensBoard } from '@kata/queens';
import { queensMessages } from '@kata/queens/messages';
import type { VNode } from 'preact';
import { BoardGrid, type CellLook } from '../../ui/board-grid';
import { useMessages } from '../../visit/settings';
import { Crown } from './crown';
import { pageMessages } from './messages';

interface Props {
  readonly board: QueensBoard;
  /** The step of the search that led to this board, if it is being watched. */
  readonly step: BacktrackingStep | undefined;
  readonly onToggle: (cell: Cell) => void;
}

const keyOf = ({ row, column }: Cell): string => `${row},${column}`;

export function Chessboard({ board, step, onToggle }: Props): VNode {
  const words = useMessages(queensMessages);
  const messages = useMessages(pageMessages);
  const rejection = step?.type === 'reject' ? step : undefined;
  const conflicts = rejection ? [rejection.attacker, rejection.queen] : board.conflicts();
  // A square has the last of the states that name it.
  const states = new Map<string, 'attacked' | 'queen' | 'inConflict'>([
    ...board.attackedCells().map((cell) => [keyOf(cell), 'attacked'] as const),
    ...board.queens().map((cell) => [keyOf(cell), 'queen'] as const),
    ...(rejection ? [rejection.queen] : conflicts).map(
      (cell) => [keyOf(cell), 'inConflict'] as const,
    ),
  ]);

  function look(cell: Cell): CellLook {
    const state = states.get(keyOf(cell)) ?? 'free';
    return {
      label: `${words.cell(cell)}, ${messages[state]}`,
      class: `${state} ${(cell.row + cell.column) % 2 ? 'dark' : 'light'}`,
      content: (state === 'queen' || state === 'inConflict') && (
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <Crown />
        </svg>
      ),
    };
  }

  return (
    <div class="queens-board">
      <BoardGrid
        label={words.title}
        rows={board.size}
        columns={board.size}
        look={look}
        onActivate={onToggle}
      />
      <svg
        class="queens-lines"
        viewBox={`-0.5 -0.5 ${board.size} ${board.size}`}
        aria-hidden="true"
      >
        <path d={linesBetween(conflicts)} />
      </svg>
    </div>
  );
}

/** A stroke between each two queens that attack each other. */
function linesBetween(queens: readonly Cell[]): string {
  return queens
    .flatMap((from, index) =>
      queens
        .slice(index + 1)
        .filter((to) => lineOfAttack(from, to))
        .map((to) => `M${from.column} ${from.row}L${to.column} ${to.row}`),
    )
    .join('');
}
