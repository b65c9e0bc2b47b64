import { readGrid, type GridRow } from '@kata/core/text';
import { checkInteger } from '@kata/core/toolkit';
import type { Board } from '../board/board';
import { checkColours, COLOURS } from '../board/colours';
import { boardOfGrid, gridOfBoard, placeIn, readPiece, type CandyGrid } from './grid';

/**
 * Reads a rectangle of cells, from text or from the bytes of a file. It takes the short forms `0`, `r`
 * and `_`, upper case and any layout that `readGrid` does, and gives back the long forms.
 * An empty field is refused, since it may be a slip: an empty cell is written `__`.
 */
export function parseCandyGrid(input: string | Uint8Array): CandyGrid {
  return gridOfBoard(readBoard(input).board);
}

/** `parseCandyGrid` for a game of so many colours. Any other digit is refused, with its place in the text. */
export function parseCandyGridFor(input: string | Uint8Array, colours: number): CandyGrid {
  const { board, rows } = readBoard(input);
  checkColours(board, checkInteger(colours, 'colours', COLOURS), (cell) => placeIn(rows, cell));
  return gridOfBoard(board);
}

function readBoard(input: string | Uint8Array): { board: Board; rows: GridRow[] } {
  const rows = readGrid(input, (cell) => readPiece(cell) !== null);
  const grid = rows.map(({ cells }) => cells.slice(0, cells.findLastIndex(Boolean) + 1));
  return { board: boardOfGrid(grid, rows), rows };
}
