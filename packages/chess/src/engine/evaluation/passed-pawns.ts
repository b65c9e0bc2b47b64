import { firstSquare, withoutFirst } from '../../board/bits';
import type { Board } from '../../board/board';
import { EMPTY, fileOf, forwardOf, homeOf, sideOf } from '../../board/codes';
import { between, highOf, lowOf } from '../../board/geometry';
import { distance, rankFor } from './distances';
import { hasPieces } from './endings';
import {
  PASSED_PAWN,
  PASSED_PAWN_ADVANCE,
  PASSED_PAWN_ENEMY_KING,
  PASSED_PAWN_FREE,
  PASSED_PAWN_OWN_KING,
  RUNAWAY_PAWN,
  urgencyOf,
} from './weights';

/** The packed score of the passed pawns, for White. A second runaway adds nothing to the first. */
export function passedPawns(board: Board, low: number, high: number): number {
  let score = 0;
  let runaways = 0;
  for (let half = 0; half < 2; half++) {
    for (let rest = half === 0 ? low : high; rest !== 0; rest = withoutFirst(rest)) {
      const square = firstSquare(rest, half);
      const side = sideOf(board.pieceAt(square));
      score += Math.imul(passedPawn(board, square, side), 1 - 2 * side);
      if (isRunaway(board, square, side)) runaways |= 1 << side;
    }
  }
  return score + RUNAWAY_PAWN * ((runaways & 1) - (runaways >> 1));
}

function passedPawn(board: Board, square: number, side: number): number {
  const next = square + forwardOf(side);
  const prospects =
    PASSED_PAWN_ADVANCE +
    (board.pieceAt(next) === EMPTY ? PASSED_PAWN_FREE : 0) +
    PASSED_PAWN_ENEMY_KING * Math.min(distance(board.king(side ^ 1), next), 5) +
    PASSED_PAWN_OWN_KING * Math.min(distance(board.king(side), next), 5);
  return PASSED_PAWN + prospects * urgencyOf(rankFor(side, square));
}

/** The rule of the square. */
function isRunaway(board: Board, square: number, side: number): boolean {
  if (hasPieces(board, side ^ 1)) return false;
  const goal = homeOf(side ^ 1) + fileOf(square);
  const path = between(square, goal);
  if (((lowOf(path) & board.occupied(0)) | (highOf(path) & board.occupied(1))) !== 0) return false;
  const chase = distance(board.king(side ^ 1), goal) - (board.turn ^ side);
  return Math.min(distance(square, goal), 5) < chase;
}
