/**
 * The pawns' structure, and the shelter that it gives each king. These change seldom in a search, so
 * they are cached by the squares of the pawns and the kings.
 *
 *     word 0 to 3   each side's pawns, in two halves
 *     word 4        both kings' squares, which are never both 0
 *     word 5        the score for White
 *     word 6, 7     the passed pawns of both sides, in two halves
 */
import { firstSquare, highBit, lowBit, withoutFirst } from '../../board/bits';
import type { Board } from '../../board/board';
import { BLACK, fileOf, PAWN, WHITE } from '../../board/codes';
import { rankFor } from './distances';
import {
  connectedPawn,
  DOUBLED_PAWN,
  ISOLATED_PAWN,
  SHELTER_OPEN_FILE,
  shelterGap,
} from './weights';

const INDEX_BITS = 13;

export class Pawns {
  readonly #board: Board;
  readonly #cache = new Int32Array(8 << INDEX_BITS);
  /** The ranks that hold a side's pawns on each file, as that side and as the other sees them. */
  readonly #ranks = new Uint8Array(4 * 10);
  #entry = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  /** The packed score for White. Call it before `passed`. */
  score(): number {
    const board = this.#board;
    const cache = this.#cache;
    const kings = board.king(WHITE) | (board.king(BLACK) << 6);
    let hash = kings;
    for (let word = 0; word < 4; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ board.pieces(PAWN, word >> 1, word & 1), 0x2c1b3c6d);
    }
    const entry = (this.#entry = (hash >>> (32 - INDEX_BITS)) << 3);
    let changes = (cache[entry + 4] ?? 0) ^ kings;
    for (let word = 0; word < 4; word++) {
      const pawns = board.pieces(PAWN, word >> 1, word & 1);
      changes |= (cache[entry + word] ?? 0) ^ pawns;
      cache[entry + word] = pawns;
    }
    cache[entry + 4] = kings;
    if (changes !== 0) this.#study();
    return cache[entry + 5] ?? 0;
  }

  /** One half of the squares of both sides' passed pawns. */
  passed(half: number): number {
    return this.#cache[this.#entry + 6 + half] ?? 0;
  }

  #study(): void {
    const ranks = this.#ranks.fill(0);
    for (let word = 0; word < 4; word++) {
      const side = word >> 1;
      const pawns = this.#board.pieces(PAWN, side, word & 1);
      for (let rest = pawns; rest !== 0; rest = withoutFirst(rest)) {
        const square = firstSquare(rest, word & 1);
        const own = side * 20 + fileOf(square) + 1;
        const enemy = (side ^ 1) * 20 + fileOf(square) + 11;
        ranks[own] = (ranks[own] ?? 0) | (1 << rankFor(side, square));
        ranks[enemy] = (ranks[enemy] ?? 0) | (1 << rankFor(side ^ 1, square));
      }
    }
    this.#cache[this.#entry + 6] = this.#cache[this.#entry + 7] = 0;
    const white = this.#structure(WHITE) + this.#shelter(WHITE);
    this.#cache[this.#entry + 5] = white - this.#structure(BLACK) - this.#shelter(BLACK);
  }

  #structure(side: number): number {
    let score = 0;
    for (let file = 0; file < 8; file++) {
      const own = this.#own(side, file);
      const beside = this.#own(side, file - 1) | this.#own(side, file + 1);
      const enemies =
        this.#enemy(side, file - 1) | this.#enemy(side, file) | this.#enemy(side, file + 1);
      for (let rest = own; rest !== 0; rest = withoutFirst(rest)) {
        const rank = firstSquare(rest, 0);
        if (beside === 0) score += ISOLATED_PAWN;
        if (((beside >> (rank - 1)) & 3) !== 0) score += connectedPawn(rank);
        if (own >> (rank + 1) !== 0) score += DOUBLED_PAWN;
        else if (enemies >> (rank + 1) === 0) this.#addPassed((rank ^ (side * 7)) * 8 + file);
      }
    }
    return score;
  }

  #shelter(side: number): number {
    const king = this.#board.king(side);
    const middle = Math.min(Math.max(fileOf(king), 1), 6);
    let score = 0;
    for (let file = middle - 1; file <= middle + 1; file++) {
      const ahead = this.#own(side, file) >> rankFor(side, king);
      score += shelterGap(Math.max(firstSquare(ahead | 16, 0) - 1, 0));
      if (ahead === 0 && this.#enemy(side, file) === 0) score += SHELTER_OPEN_FILE;
    }
    return score;
  }

  #addPassed(square: number): void {
    this.#cache[this.#entry + 6] = this.passed(0) | lowBit(square);
    this.#cache[this.#entry + 7] = this.passed(1) | highBit(square);
  }

  #own(side: number, file: number): number {
    return this.#ranks[side * 20 + file + 1] ?? 0;
  }

  #enemy(side: number, file: number): number {
    return this.#ranks[side * 20 + file + 11] ?? 0;
  }
}
