import { checkObject, checkString } from '@kata/core/toolkit';
import { moveObject, type Move } from '../board/move';
import { checkSquare, squareName } from '../board/square';
import { LETTERS } from '../notation/letters';
import {
  checkMove,
  checkPromotion,
  languageOption,
  readMove,
  type NotationOptions,
} from '../notation/read-move';
import { writeSan } from '../notation/write-san';
import { borrowBoard, type Position } from './position';

/**
 * The legal move that a text means: SAN, long algebraic notation or UCI, as people type them. It
 * throws `chess-unreadable-move`, `chess-ambiguous-move`, or `chess-illegal-move` with a `reason`.
 */
export function parseMove(text: string, position: Position, options?: NotationOptions): Move {
  const language = languageOption(options);
  const board = borrowBoard(position);
  return moveObject(board, readMove(board, checkString(text, 'text'), language));
}

/** The exact SAN of a move that is legal in this position, such as `Nbd7` or `exd8=Q+`. */
export function formatSan(move: Move, position: Position, options?: NotationOptions): string {
  const language = languageOption(options);
  const given = checkMove(move);
  const board = borrowBoard(position);
  return writeSan(board, readMove(board, given, language), language);
}

/** A move as engines write it, such as `g1f3` or `e7e8q`. */
export function formatUci(move: Move): string {
  const { from, to, promotion } = checkObject(move, 'move');
  const squares =
    squareName(checkSquare(from, 'move.from')) + squareName(checkSquare(to, 'move.to'));
  return squares + LETTERS.en.charAt(checkPromotion(promotion)).trim().toLowerCase();
}
