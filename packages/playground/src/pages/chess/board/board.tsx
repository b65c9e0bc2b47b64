import type { Colour, Move, Position, Square } from '@kata/chess';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { BoardGrid, type Cell, type CellLook } from '../../../ui/board-grid';
import { useWords } from '../words/messages';
import { PieceIcon } from './piece';
import { PromotionChoice } from './promotion-choice';
import { cellOf, squareAt } from './squares';
import { useDrag } from './use-drag';
import { useHand } from './use-hand';

interface Props {
  readonly position: Position;
  readonly bottom: Colour;
  readonly lastMove: Move | null;
  readonly hint?: Move | null;
  /** Left out when the visitor may only look. */
  readonly onMove?: (move: Move) => void;
}

export function Board({ position, bottom, lastMove, hint, onMove }: Props): VNode {
  const { page, chess } = useWords();
  const hand = useHand(position, onMove);
  /** A piece that was dragged here need not slide here. */
  const droppedOn = useRef<Square | null>(null);
  const { point, handlers } = useDrag({
    canLift: (cell) => hand.canTake(squareAt(cell, bottom)),
    onLift(cell) {
      hand.take(squareAt(cell, bottom));
    },
    onDrop(cell) {
      droppedOn.current = cell && squareAt(cell, bottom);
      if (droppedOn.current) hand.put(droppedOn.current);
      else hand.take(null);
    },
  });
  const checked = position.isCheck ? position.kingSquare(position.turn) : null;
  const inHand = point && hand.from && position.pieceAt(hand.from);

  function look(cell: Cell): CellLook {
    const square = squareAt(cell, bottom);
    const piece = position.pieceAt(square);
    const marks = {
      dark: (cell.row + cell.column) % 2 === 1,
      last: square === lastMove?.from || square === lastMove?.to,
      target: hand.targets.includes(square),
      check: square === checked,
      occupied: piece !== null,
      movable: hand.canTake(square),
      lifted: point !== null && square === hand.from,
    };
    const said = (['target', 'check', 'last'] as const).filter((mark) => marks[mark]);
    const hasSlid = lastMove?.to === square && droppedOn.current !== square;
    const origin = hasSlid ? cellOf(lastMove.from, bottom) : cell;
    const slide = { '--across': origin.column - cell.column, '--down': origin.row - cell.row };
    return {
      label: [square, piece && chess.piece(piece), ...said.map((mark) => page.marks[mark])]
        .filter(Boolean)
        .join(', '),
      class: Object.entries(marks)
        .flatMap(([mark, isSet]) => (isSet ? `chess-${mark}` : []))
        .join(' '),
      isSelected: square === hand.from,
      content: (
        <>
          {cell.column === 0 && <span class="chess-rank" data-name={square[1]} />}
          {cell.row === 7 && <span class="chess-file" data-name={square[0]} />}
          {piece && (
            <span key={piece.colour} class={hasSlid ? 'chess-slide' : undefined} style={slide}>
              <PieceIcon {...piece} />
            </span>
          )}
        </>
      ),
    };
  }

  return (
    <>
      <div class="chess-board" {...handlers}>
        <BoardGrid
          label={page.board}
          rows={8}
          columns={8}
          look={look}
          onActivate={(cell) => {
            droppedOn.current = null;
            hand.touch(squareAt(cell, bottom));
          }}
          onKey={({ key }) => {
            if (key === 'Escape') hand.take(null);
          }}
        />
        {hint && <Arrow from={cellOf(hint.from, bottom)} to={cellOf(hint.to, bottom)} />}
        {inHand && (
          <span class="chess-in-hand" style={{ '--x': point.x, '--y': point.y }}>
            <PieceIcon {...inHand} />
          </span>
        )}
      </div>
      {onMove && hand.promotions.length > 0 && (
        <PromotionChoice colour={position.turn} hand={hand} onMove={onMove} />
      )}
    </>
  );
}

function Arrow({ from, to }: { from: Cell; to: Cell }): VNode {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return (
    <svg class="chess-arrow" viewBox="0 0 8 8" aria-hidden="true">
      <path
        transform={`translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${degrees})`}
        d={`M.25-.08H${Math.hypot(across, down) - 0.4}v-.16l.4 .24-.4 .24v-.16H.25z`}
      />
    </svg>
  );
}
