/**
 * Finds the one legal move that fits a description, without listing the others. The search goes
 * back from the target square to the few pieces that could be meant, and the furthest that any of
 * them gets is the reason for a refusal.
 */
import { isSafeAfter } from './attacks';
import { firstSquare, HIGH, LOW, withoutFirst } from './bits';
import type { Board } from './board';
import { castlingRook, isCastlingBlocked, isCastlingSafe } from './castling';
import {
  castledKing,
  CASTLING,
  EMPTY,
  EN_PASSANT,
  fileOf,
  forwardOf,
  homeOf,
  KING,
  kindOf,
  moveOf,
  NO_SQUARE,
  PAWN,
  rankOf,
  sideOf,
} from './codes';
import { between, halfOf, has, highOf, lowOf, pawnReach, reach } from './geometry';

// A search returns a move, which is positive, or one of these. The later, the nearer to a move.
export const NO_PIECE = -9;
export const OUT_OF_REACH = -8;
const BLOCKED = -7;
const OWN_PIECE = -6;
const KING_IN_CHECK = -5;
const NO_CASTLING_RIGHT = -4;
const CASTLING_ATTACKED = -3;
const PROMOTION_NEEDED = -2;
const WRONG_PROMOTION = -1;
export const AMBIGUOUS = 0;

/** The move of one of the pieces of a kind that stand within a set of squares. */
export function findMove(
  board: Board,
  kind: number,
  low: number,
  high: number,
  to: number,
  promotion: number,
): number {
  let best = NO_PIECE;
  for (let half = LOW; half <= HIGH; half++) {
    const movers = board.pieces(kind, board.turn, half) & (half === LOW ? low : high);
    if (movers !== 0) best = Math.max(best, OUT_OF_REACH);
    const near = kind === PAWN ? movers : movers & halfOf(reach(kind, to), half);
    for (let rest = near; rest !== 0; rest = withoutFirst(rest)) {
      const found = judgeMove(board, firstSquare(rest, half), to, promotion);
      if (found > 0 && best > 0) return AMBIGUOUS;
      best = Math.max(best, found);
    }
  }
  return best;
}

/** The move from one square to another. A king castles by going to its rook or to its new square. */
export function findMoveFrom(board: Board, from: number, to: number, promotion: number): number {
  const piece = board.pieceAt(from);
  if (piece === EMPTY || sideOf(piece) !== board.turn) return NO_PIECE;
  if (kindOf(piece) === KING && promotion === EMPTY && (from & 56) === homeOf(board.turn)) {
    const isLeap = Math.abs(to - from) > 1 && to === castledKing(from, to);
    const isKingside = to > from;
    if (isLeap || to === castlingRook(board, board.turn, isKingside)) {
      return findCastling(board, isKingside);
    }
  }
  return judgeMove(board, from, to, promotion);
}

export function findCastling(board: Board, isKingside: boolean): number {
  const king = board.king(board.turn);
  const rook = castlingRook(board, board.turn, isKingside);
  if (rook === NO_SQUARE) return NO_CASTLING_RIGHT;
  if (isCastlingBlocked(board, king, rook)) return BLOCKED;
  return isCastlingSafe(board, king, rook) ? moveOf(king, rook, CASTLING) : CASTLING_ATTACKED;
}

/** The move of a piece of the side to play, castling aside. */
function judgeMove(board: Board, from: number, to: number, promotion: number): number {
  const kind = kindOf(board.pieceAt(from));
  const target = board.pieceAt(to);
  if (!(kind === PAWN ? pawnReaches(board, from, to) : has(reach(kind, from), to))) {
    return OUT_OF_REACH;
  }
  const path = between(from, to);
  if ((lowOf(path) & board.occupied(LOW)) | (highOf(path) & board.occupied(HIGH))) return BLOCKED;
  if (target !== EMPTY && kind === PAWN && fileOf(from) === fileOf(to)) return BLOCKED;
  if (target !== EMPTY && sideOf(target) === board.turn) return OWN_PIECE;

  const isEnPassant = kind === PAWN && fileOf(from) !== fileOf(to) && target === EMPTY;
  if (!isSafeAfter(board, from, to, isEnPassant ? to ^ 8 : to)) return KING_IN_CHECK;
  if (kind !== PAWN || (to >= 8 && to < 56)) {
    return promotion === EMPTY ? moveOf(from, to, isEnPassant ? EN_PASSANT : 0) : WRONG_PROMOTION;
  }
  if (promotion === EMPTY) return PROMOTION_NEEDED;
  return promotion === PAWN || promotion === KING ? WRONG_PROMOTION : moveOf(from, to, promotion);
}

function pawnReaches(board: Board, from: number, to: number): boolean {
  const forward = forwardOf(board.turn);
  if (to === from + forward) return true;
  if (to === from + 2 * forward) return rankOf(from) === rankOf(homeOf(board.turn) + forward);
  const hasPrey = board.pieceAt(to) !== EMPTY || to === board.enPassant;
  return hasPrey && has(pawnReach(board.turn, from), to);
}
