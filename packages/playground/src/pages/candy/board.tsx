import type { Cell } from '@kata/candy';
import { candyMessages } from '@kata/candy/messages';
import type { ComponentChildren, VNode } from 'preact';
import { useMessages } from '../../visit/settings';
import { BoardGrid, type CellLook } from '../../ui/board-grid';
import { BlockerArt } from './art';
import './board.css';
import { Candies } from './candies';
import { isSame, nameOf } from './cells';
import { Effects } from './effects';
import { pageMessages } from './messages';
import type { CandyPlay } from './use-candy';
import { useDrag } from './use-drag';

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** The most columns that fit a phone. A wider board scrolls, so a finger cannot drag its candies. */
const NARROW = 13;

/** The cells take the player's input. The candies and the effects are drawn over them. */
export function Board({ play, children }: { play: CandyPlay; children: ComponentChildren }): VNode {
  const words = useMessages(candyMessages);
  const messages = useMessages(pageMessages);
  const { view, frame, selected, hint } = play;
  const rows = view.board.length;
  const columns = view.board[0]?.length ?? 0;
  const drag = useDrag(play.swap);

  function look(cell: Cell): CellLook {
    const square = view.board[cell.row]?.[cell.column] ?? null;
    const label = `${nameOf(cell)}, ${words.square(square)}`;
    if (!square) return { label, class: 'candy-hole' };
    const shade = (cell.row + cell.column) % 2 ? 'odd' : '';
    const isHinted = isSame(hint?.from, cell) || isSame(hint?.to, cell);
    return {
      label,
      class: `candy-tile ${shade} jelly-${Math.min(square.jelly, 2)} ${isHinted ? 'hinted' : ''}`,
      isSelected: isSame(selected, cell),
      content: square.blocker > 0 && <BlockerArt layers={square.blocker} />,
    };
  }

  function onKey(event: KeyboardEvent, cell: Cell): void {
    const step = ARROWS[event.key];
    if (event.key === 'Escape') play.letGo();
    else if (step && isSame(selected, cell))
      play.swap(cell, { row: cell.row + step.row, column: cell.column + step.column });
  }

  return (
    <div class="candy-frame">
      <div class="candy-scroller">
        <div
          class={`candy-board ${columns > NARROW ? 'wide' : ''} ${play.booster ?? ''}`}
          data-beat={frame?.beat}
          style={{
            '--rows': rows,
            '--columns': columns,
            '--beat': `${frame?.milliseconds ?? 250}ms`,
          }}
          {...drag}
        >
          <BoardGrid
            label={messages.board}
            rows={rows}
            columns={columns}
            look={look}
            onActivate={play.activate}
            onKey={onKey}
          />
          <div class="candy-layer" key={play.table.match.seed} aria-hidden="true">
            <Candies view={view} frame={frame} selected={selected} hint={hint} />
          </div>
          <div class="candy-layer" aria-hidden="true">
            <Effects events={[...(frame?.lingering ?? []), ...(frame?.events ?? [])]} />
          </div>
        </div>
      </div>
      {children}
    </div>
  );
}
