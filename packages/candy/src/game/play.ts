import type { Random } from '@kata/core';
import type { Board, Cell } from '../board/board';
import { locate, locateSwap } from '../board/cells';
import { CANDY, HOLE } from '../board/piece';
import type { Trigger } from '../board/round';
import { holdCandies, isLegalSwap, listFreeSwaps, listSwaps, type Swap } from '../board/swaps';
import { candyError, placeOf } from '../errors';
import type { CandyBoosters } from '../levels/settings';
import type { CandyEvent } from './events';
import { Turn, type Game } from './game';
import { checkMoveType, type CandyMove, type CandySwap } from './move';

export const swapMove = (board: Board, { from, to }: Swap): CandySwap => ({
  type: 'swap',
  from: board.cellAt(from),
  to: board.cellAt(to),
});

/** The swaps, then every use of the boosters that are in stock. */
export function listMoves(board: Board, boosters: CandyBoosters): CandyMove[] {
  const moves: CandyMove[] = listSwaps(board).map((swap) => swapMove(board, swap));
  if (boosters.hammer > 0) {
    for (const index of board.where((piece) => piece !== HOLE)) {
      moves.push({ type: 'hammer', cell: board.cellAt(index) });
    }
  }
  if (boosters['free-swap'] > 0) {
    for (const swap of listFreeSwaps(board)) {
      moves.push({ ...swapMove(board, swap), type: 'free-swap' });
    }
  }
  if (boosters.shuffle > 0) moves.push({ type: 'shuffle' });
  return moves;
}

/** Checks a caller's move and plays it, on a copy of the game. */
export function playMove(game: Game, move: CandyMove, random: Random, events: CandyEvent[]): Game {
  checkMoveType(move);
  if (move.type !== 'swap' && game.boosters[move.type] === 0) {
    throw candyError('candy-no-booster', { booster: move.type });
  }
  const turn = new Turn(game, events);
  return turn.finish(begin(turn, move, random), random);
}

function begin(turn: Turn, move: CandyMove, random: Random): Trigger {
  const { board } = turn.game;
  switch (move.type) {
    case 'swap': {
      const swap = locateCandies(board, move.from, move.to);
      if (isLegalSwap(board, swap)) return turn.swap(swap, 1);
      throw candyError('candy-no-match', { from: placeOf(move.from), to: placeOf(move.to) });
    }
    case 'free-swap':
      turn.useBooster('free-swap');
      return turn.swap(locateCandies(board, move.from, move.to), 0);
    case 'hammer': {
      const hammer = locate(board, move.cell, 'cell');
      if (board.at(hammer) === HOLE) throw candyError('candy-hole', placeOf(move.cell));
      turn.useBooster('hammer', hammer);
      return { hammer };
    }
    case 'shuffle':
      turn.useBooster('shuffle');
      turn.shuffle(random);
      return {};
  }
}

function locateCandies(board: Board, from: Cell, to: Cell): Swap {
  const swap = locateSwap(board, from, to);
  if (holdCandies(board, swap.from, swap.to)) return swap;
  const index = board.at(swap.from) & CANDY ? swap.to : swap.from;
  const code = board.at(index) === HOLE ? 'candy-hole' : 'candy-blocker';
  throw candyError(code, placeOf(board.cellAt(index)));
}
