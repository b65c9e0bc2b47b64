import type { Seat } from '@kata/core';
import { itemAt } from '@kata/core/toolkit';
import { Board } from '../board/board';
import { BLOCKER_LAYER, blockerLayers, CANDY, HOLE, pieceOf, type Candy } from '../board/piece';
import { gridOfBoard, type CandyGrid } from '../grid/grid';
import type { CandyGoalProgress } from '../levels/goals';
import type { CandyBoosters, CandyRuleSet } from '../levels/settings';
import { gameOn, type Game } from './game';
import { check, checkSquare } from './shapes';

/** Whether the game goes on, or why it ended. Only a level can be `won`. */
export type CandyStatus = 'playing' | 'won' | 'out-of-moves' | 'blocked';

/** What a cell holds. `jelly` and `blocker` count layers; a cell with a blocker has no candy. */
export interface CandySquare {
  readonly candy: Candy | null;
  readonly jelly: number;
  readonly blocker: number;
}

/** All that there is to show. Nothing in it tells what will fall next. */
export interface CandyView {
  /** 0 for the player, and `null` for a spectator, who has no legal moves. */
  readonly seat: Seat | null;
  readonly rules: CandyRuleSet;
  readonly colours: number;
  /** Row by row, from the top. A hole is `null`. */
  readonly board: readonly (readonly (CandySquare | null)[])[];
  readonly score: number;
  readonly movesLeft: number;
  readonly boosters: CandyBoosters;
  /** Empty outside a level. */
  readonly goals: readonly CandyGoalProgress[];
  /** The scores for one, two and three stars. Empty outside a level. */
  readonly starScores: readonly number[];
  /** The stars earned: 0 until a level is won. */
  readonly stars: number;
  readonly status: CandyStatus;
}

/** Shares nothing with the game, so a caller who changes it does no harm. */
export function viewOf(game: Game, seat: Seat | null): CandyView {
  return {
    seat,
    rules: game.rules,
    colours: game.colours,
    board: squaresOf(game.board),
    score: game.score,
    movesLeft: game.movesLeft,
    boosters: { ...game.boosters },
    goals: game.goals.map((goal) => ({ ...goal })),
    starScores: game.starScores.slice(),
    stars: game.stars,
    status: game.status,
  };
}

function squaresOf(board: Board): CandyView['board'] {
  const rows = new Array<(CandySquare | null)[]>(board.rows);
  for (let row = 0; row < board.rows; row++) {
    const squares = new Array<CandySquare | null>(board.columns);
    const start = board.indexAt(row, 0);
    for (let column = 0; column < board.columns; column++) {
      squares[column] = squareAt(board, start + column);
    }
    rows[row] = squares;
  }
  return rows;
}

function squareAt(board: Board, index: number): CandySquare | null {
  const piece = board.at(index);
  if (piece === HOLE) return null;
  return {
    candy: piece & CANDY ? board.candyAt(index) : null,
    jelly: board.jelly[index] ?? 0,
    blocker: blockerLayers(piece),
  };
}

/** The game that a view shows. The future lies in the random stream, so nothing is missing. */
export const gameOf = (view: CandyView): Game => gameOn(boardOf(view), view);

/** Checks a view, and gives its pieces without ids or jelly: enough to tell the legal moves. */
export function piecesOf(view: CandyView): Board {
  const rows = check(view, 'view').board;
  const board = Board.blank(rows.length, rows[0]?.length ?? 0);
  const { pieces, columns } = board;
  for (let row = 0; row < board.rows; row++) {
    const squares = itemAt(rows, row);
    const start = board.indexAt(row, 0);
    for (let column = 0; column < columns; column++) {
      const square = checkSquare(squares[column], row, column);
      if (!square) continue;
      const { candy } = square;
      pieces[start + column] = candy
        ? pieceOf(candy.colour, candy.special)
        : square.blocker * BLOCKER_LAYER;
    }
  }
  return board;
}

/** The candies of a view, as a grid. A grid has no holes or blockers: they come out as `__`. */
export function gridOfView(view: CandyView): CandyGrid {
  return gridOfBoard(piecesOf(view));
}

export function checkView(view: CandyView | null): CandyView {
  piecesOf(view as CandyView);
  return view as CandyView;
}

export function boardOf(view: CandyView): Board {
  const board = piecesOf(view);
  const jelly = board.jelly.slice();
  for (let row = 0; row < board.rows; row++) {
    const squares = itemAt(view.board, row);
    const start = board.indexAt(row, 0);
    for (let column = 0; column < board.columns; column++) {
      const id = squares[column]?.candy?.id ?? 0;
      jelly[start + column] = squares[column]?.jelly ?? 0;
      board.ids[start + column] = id;
      if (id >= board.nextId) board.nextId = id + 1;
    }
  }
  board.jelly = jelly;
  return board;
}
