import type { Colour, Move } from '@kata/chess';
import type { VNode } from 'preact';
import { useWords } from '../words/messages';
import { Modal } from '../controls/modal';
import { PieceIcon } from './piece';
import type { Hand } from './use-hand';

interface Props {
  readonly colour: Colour;
  readonly hand: Hand;
  readonly onMove: (move: Move) => void;
}

const STRONGEST_FIRST = ['queen', 'rook', 'bishop', 'knight'] as const;

export function PromotionChoice({ colour, hand, onMove }: Props): VNode {
  const { page, chess } = useWords();
  return (
    <Modal
      title={page.promotion}
      onClose={() => {
        hand.take(null);
      }}
    >
      <div class="chess-promotions">
        {STRONGEST_FIRST.map((kind) => (
          <button
            key={kind}
            onClick={({ currentTarget }) => {
              // Closed first, to give the focus back before the move takes the dialog away.
              currentTarget.closest('dialog')?.close();
              const move = hand.promotions.find(({ promotion }) => promotion === kind);
              if (move) onMove(move);
            }}
            type="button"
          >
            <PieceIcon colour={colour} kind={kind} />
            {chess.kinds[kind]}
          </button>
        ))}
      </div>
    </Modal>
  );
}
