import { itemAt } from '@kata/core/toolkit';
import type { Board } from '../board/board';
import { moveObject, type Move } from '../board/move';
import type { Finding } from './search/deepening';
import { isMate, pliesToMate } from './search/scores';

/**
 * How the side to play stands: in hundredths of a pawn, or in moves to mate. Both are negative when
 * it is losing. These are the two kinds of score that UCI has.
 */
export type Score =
  | { readonly type: 'centipawns'; readonly value: number }
  | { readonly type: 'mate'; readonly value: number };

/** What the engine makes of a position, as plain JSON. */
export interface Analysis {
  readonly move: Move;
  readonly score: Score;
  /** In plies. It is 0 if the search was stopped before it had weighed any move. */
  readonly depth: number;
  /** The play that the engine expects, starting with `move`. */
  readonly line: readonly Move[];
  /** The positions that it has looked at. */
  readonly nodes: number;
}

function describeScore(score: number): Score {
  if (!isMate(score)) return { type: 'centipawns', value: score };
  return { type: 'mate', value: Math.sign(score) * Math.ceil(pliesToMate(score) / 2) };
}

export function analysisOf(board: Board, finding: Finding, nodes: number): Analysis {
  const line = finding.line.map((move) => moveObject(board, move));
  const { score, depth } = finding;
  return { move: itemAt(line, 0), score: describeScore(score), depth, line, nodes };
}
