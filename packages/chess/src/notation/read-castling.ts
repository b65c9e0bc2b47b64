import type { Board } from '../board/board';
import { BLACK, castlingRight, fileOf, homeOf, pieceOf, ROOK, WHITE } from '../board/codes';
import { FILES } from '../board/square';
import { outermostRook } from './write-fen';

/** A castling right, by the files of its pieces. */
interface Right {
  readonly side: number;
  readonly king: number;
  readonly rook: number;
}

const isOrdinary = ({ king, rook }: Right): boolean => king === 4 && (rook === 0 || rook === 7);
const isSameWing = (one: Right, other: Right): boolean =>
  one.rook > one.king === other.rook > other.king;

/** Both sides of a Chess960 game start from the same files. */
const areMirrored = (one: Right, other: Right): boolean =>
  one.king === other.king && (one.rook === other.rook || !isSameWing(one, other));

/**
 * Sets a board's castling rights from a FEN's field, without those that the pieces contradict.
 * Unless told, the game is Chess960 when the rights all have their rooks and only Chess960 explains
 * them. One that has none shows an editor that left `KQkq` or `HAha` as it was, in ordinary chess.
 */
export function readCastling(board: Board, field: string, chess960: boolean | undefined): void {
  const stated = Array.from(field.replace('-', ''), (letter) => readRight(board, letter));
  const rights = stated.flat();
  const fitsChess960 = rights.every((one) => rights.every((other) => areMirrored(one, other)));
  const seemsChess960 = /[ah]/i.test(field) || (fitsChess960 && !rights.every(isOrdinary));
  board.chess960 =
    chess960 ?? (/[b-g]/i.test(field) || (seemsChess960 && rights.length === stated.length));
  const kept: Right[] = [];
  for (const right of rights) {
    const isRepeat = kept.some((other) => other.side === right.side && isSameWing(right, other));
    if (isRepeat || !(board.chess960 || isOrdinary(right))) continue;
    kept.push(right);
    board.castling |= castlingRight(right.side, right.rook);
  }
}

/** The right that a letter names, if the king and a rook stand where it needs them. */
function readRight(board: Board, letter: string): Right[] {
  const name = letter.toLowerCase();
  const side = letter === name ? BLACK : WHITE;
  const king = board.king(side) - homeOf(side);
  const file = FILES.indexOf(name);
  const rook = file < 0 ? outermostRook(board, side, name === 'k') : homeOf(side) + file;
  const isInPlace =
    king > 0 && king < 7 && rook >= 0 && board.pieceAt(rook) === pieceOf(ROOK, side);
  return isInPlace ? [{ side, king, rook: fileOf(rook) }] : [];
}
