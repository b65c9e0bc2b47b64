/** What can be told of a move without searching it. */
import { attackers, isAttacked, isCheck } from '../../board/attacks';
import { highBit, lowBit } from '../../board/bits';
import type { Board } from '../../board/board';
import {
  CASTLING,
  EMPTY,
  fromOf,
  KING,
  kindOf,
  PAWN,
  QUEEN,
  specialOf,
  toOf,
} from '../../board/codes';
import { countMoves } from '../../board/generate-moves';
import { attacksOf, has, pawnReach, reach } from '../../board/geometry';
import { rankFor } from '../evaluation/distances';

/** Round values by kind, in which a bishop for a knight is an even trade. */
const WORTH = /* @__PURE__ */ new Int32Array([0, 100, 325, 325, 500, 975, 10_000]);

const worthOf = (kind: number): number => WORTH[kind] ?? 0;

/** Neither a capture nor a promotion. */
export function isQuiet(board: Board, move: number): boolean {
  const special = specialOf(move);
  return special === 0 ? board.pieceAt(toOf(move)) === EMPTY : special === CASTLING;
}

/** A capture or a pawn's move, which can never be taken back. */
export const isProgress = (board: Board, move: number): boolean =>
  !isQuiet(board, move) || kindOf(board.pieceAt(fromOf(move))) === PAWN;

/** What a capture or a promotion wins at once. En passant counts as a pawn, which is its `special`. */
export const gainOf = (board: Board, move: number): number =>
  worthOf(kindOf(board.pieceAt(toOf(move)))) + worthOf(specialOf(move));

/** Whether a move gives check. Castling, en passant and promotions are all taken to. */
export function mayCheck(board: Board, move: number): boolean {
  if (specialOf(move) !== 0) return true;
  const from = fromOf(move);
  const to = toOf(move);
  const king = board.king(board.turn ^ 1);
  const kind = kindOf(board.pieceAt(from));
  const low = (board.occupied(0) ^ lowBit(from)) | lowBit(to);
  const high = (board.occupied(1) ^ highBit(from)) | highBit(to);
  const isAimed = has(kind === PAWN ? pawnReach(board.turn, to) : reach(kind, to), king);
  if (isAimed && (kind === PAWN || has(attacksOf(kind, to, low, high), king))) return true;
  return has(reach(QUEEN, king), from) && isAttacked(board, king, board.turn, low, high);
}

export function isMating(board: Board, move: number): boolean {
  board.make(move);
  const mates = isCheck(board) && countMoves(board) === 0;
  board.unmake(move);
  return mates;
}

/** A check, or a pawn's move to its last three ranks: too sharp to be skipped for seeming poor. */
export function isForcing(board: Board, move: number): boolean {
  const isPawn = kindOf(board.pieceAt(fromOf(move))) === PAWN;
  return (isPawn && rankFor(board.turn, toOf(move)) >= 5) || mayCheck(board, move);
}

/**
 * Whether a move loses more than `allowance` if both sides go on capturing on its square, cheapest
 * piece first, for as long as it pays. Pins are ignored, and a special move is taken to be safe.
 */
export function losesExchange(board: Board, move: number, allowance: number): boolean {
  if (specialOf(move) !== 0) return false;
  const from = fromOf(move);
  const to = toOf(move);
  // What the side to capture would gain on its target by doing so, if nothing could take it back.
  let stake = worthOf(kindOf(board.pieceAt(from))) - gainOf(board, move) - allowance;
  let low = board.occupied(0) ^ lowBit(from);
  let high = board.occupied(1) ^ highBit(from);
  let side = board.turn ^ 1;
  for (; stake > 0; side ^= 1) {
    const takersLow = attackers(board, to, side, 0, low, high) & low;
    const takersHigh = attackers(board, to, side, 1, low, high) & high;
    if ((takersLow | takersHigh) === 0) break;
    for (let kind = PAWN; kind <= KING; kind++) {
      const inLow = takersLow & board.ofKind(kind, 0);
      const inHigh = takersHigh & board.ofKind(kind, 1);
      if ((inLow | inHigh) === 0) continue;
      if (inLow !== 0) low ^= inLow & -inLow;
      else high ^= inHigh & -inHigh;
      stake = worthOf(kind) - stake + 1;
      break;
    }
  }
  return side === board.turn;
}
