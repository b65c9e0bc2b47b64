import { isCheck } from '../board/attacks';
import type { Board } from '../board/board';
import { NULL_MOVE } from '../board/codes';
import { colourName } from '../board/piece';
import { notationError } from '../notation/errors';
import type { PieceLetters } from '../notation/letters';
import { readMove } from '../notation/read-move';

/** `readMove`, and the ways in which programs write a null move. */
export function readPgnMove(board: Board, text: string, language: PieceLetters): number {
  if (!/^(--|Z0|0000|@@@@)$/.test(text)) return readMove(board, text, language);
  if (!isCheck(board)) return NULL_MOVE;
  const details = { text, colour: colourName(board.turn), piece: null, from: '', to: '' };
  throw notationError('chess-illegal-move', { ...details, reason: 'king-in-check' });
}

/** The number of the move at a ply: `12.` for White, `12...` for Black. */
export const moveLabel = (ply: number): string => `${(ply >> 1) + 1}${ply % 2 === 0 ? '.' : '...'}`;
