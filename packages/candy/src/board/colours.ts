import { candyError, placeOf } from '../errors';
import type { Board } from './board';
import { colourOf } from './piece';

export const COLOURS = { min: 3, max: 6 };

/** The fewest colours that cover a board's candies, within what a game allows. */
export function coloursFor(board: Board): number {
  const highest = board.pieces.reduce((most, piece) => Math.max(most, colourOf(piece) ?? 0), 0);
  return Math.min(Math.max(highest + 1, COLOURS.min), COLOURS.max);
}

export function checkColours(board: Board, colours: number, place = placeOf): void {
  const [stray] = board.where((piece) => (colourOf(piece) ?? 0) >= colours);
  if (stray === undefined) return;
  const colour = colourOf(board.at(stray)) ?? 0;
  throw candyError('candy-stray-colour', { ...place(board.cellAt(stray)), colour, colours });
}
