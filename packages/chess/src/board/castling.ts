/** Castling, by the Chess960 rule, of which the ordinary one is a special case. */
import { unattacked } from './attacks';
import { firstSquare, HIGH, highBit, LOW, lowBit } from './bits';
import type { Board } from './board';
import { castledKing, castledRook, castlingFiles, fileOf, homeOf, NO_SQUARE } from './codes';

/** The square of the rook that a side may still castle with on one wing, or `NO_SQUARE`. */
export function castlingRook(board: Board, side: number, isKingside: boolean): number {
  const queenside = (1 << fileOf(board.king(side))) - 1;
  const files = castlingFiles(board.castling, side) & (isKingside ? ~queenside : queenside);
  return files === 0 ? NO_SQUARE : homeOf(side) + firstSquare(files, LOW);
}

/** The squares from one to another on a rank, both included, within their half. */
const span = (one: number, other: number): number =>
  ((2 << Math.max(one, other)) - (1 << Math.min(one, other))) | 0;

/** Whether another piece stands in the way of the king or of the rook. */
export function isCastlingBlocked(board: Board, king: number, rook: number): boolean {
  const paths = span(king, castledKing(king, rook)) | span(rook, castledRook(king, rook));
  return (paths & board.occupied(king >> 5) & ~(1 << king) & ~(1 << rook)) !== 0;
}

/** Whether no square is attacked, from the king's own to the one where it lands. */
export function isCastlingSafe(board: Board, king: number, rook: number): boolean {
  // The rook is lifted: in Chess960 it may be all that shields the king's last square.
  const low = board.occupied(LOW) ^ lowBit(rook);
  const high = board.occupied(HIGH) ^ highBit(rook);
  const path = span(king, castledKing(king, rook));
  return unattacked(board, king >> 5, path, low, high) === path;
}
