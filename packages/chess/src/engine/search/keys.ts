/**
 * Zobrist hashing: a position's key is the exclusive or of one random number for each thing that is
 * true of it. A key has 64 bits, as two words numbered 0 and 1.
 */
import { createRandom } from '@kata/core';
import { firstSquare, withoutFirst } from '../../board/bits';
import type { Board } from '../../board/board';
import {
  castledKing,
  castledRook,
  CASTLING,
  EMPTY,
  EN_PASSANT,
  fromOf,
  NO_SQUARE,
  NULL_MOVE,
  pieceOf,
  ROOK,
  specialOf,
  toOf,
  WHITE,
} from '../../board/codes';

// Three codes that no piece has lend their rows to the rest of a position.
const CASTLING_ROW = 7;
const EN_PASSANT_ROW = 8;
const TURN_ROW = 15;

const numbers = /* @__PURE__ */ new Int32Array(16 * 64 * 2);

const numberFor = (row: number, square: number, word: number): number =>
  numbers[(row << 7) | (square << 1) | word] ?? 0;

/** Draws the numbers on first use. The row of `EMPTY` stays 0. */
export function prepareKeys(): void {
  if (numberFor(TURN_ROW, 0, 0) !== 0) return;
  const random = createRandom('keys');
  for (let index = 128; index < numbers.length; index++) numbers[index] = random.int(2 ** 32);
}

export function keyOf(board: Board, word: number): number {
  let key = rightsKey(board.castling, board.enPassant, word);
  for (let square = 0; square < 64; square++) key ^= numberFor(board.pieceAt(square), square, word);
  return board.turn === WHITE ? key : key ^ numberFor(TURN_ROW, 0, word);
}

/** What a move that is about to be made changes in the key, castling rights and en passant aside. */
export function moveKey(board: Board, move: number, word: number): number {
  const turn = numberFor(TURN_ROW, 0, word);
  if (move === NULL_MOVE) return turn;
  const from = fromOf(move);
  const to = toOf(move);
  const special = specialOf(move);
  const piece = board.pieceAt(from);
  const lifted = turn ^ numberFor(piece, from, word) ^ numberFor(board.pieceAt(to), to, word);
  if (special === 0) return lifted ^ numberFor(piece, to, word);
  if (special === CASTLING) {
    const rook = numberFor(pieceOf(ROOK, board.turn), castledRook(from, to), word);
    return lifted ^ rook ^ numberFor(piece, castledKing(from, to), word);
  }
  const passed = numberFor(special === EN_PASSANT ? piece ^ 8 : EMPTY, to ^ 8, word);
  return lifted ^ passed ^ numberFor(pieceOf(special, board.turn), to, word);
}

export function rightsKey(castling: number, enPassant: number, word: number): number {
  let key = enPassant === NO_SQUARE ? 0 : numberFor(EN_PASSANT_ROW, enPassant, word);
  for (let rest = castling; rest !== 0; rest = withoutFirst(rest)) {
    key ^= numberFor(CASTLING_ROW, firstSquare(rest, 0), word);
  }
  return key;
}
