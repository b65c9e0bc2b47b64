import { readGrid } from '@kata/core/text';
import { checkInteger, checkObject } from '@kata/core/toolkit';
import { checkColours, COLOURS } from '../board/colours';
import { boardOfGrid, gridOfBoard, placeIn, readPiece, type CandyGrid } from './grid';

/**
 * Reads a rectangle of cells, from text or from the bytes of a file. It takes the short forms `0`, `r`
 * and `_`, upper case and any layout that `readGrid` does, and gives back the long forms.
 * An empty field is refused, since it may be a slip: an empty cell is written `__`.
 * Given a game's `colours`, any other digit is refused here, where its place in the text is known.
 */
export function parseCandyGrid(
  input: string | Uint8Array,
  options: { readonly colours?: number } = {},
): CandyGrid {
  const { colours } = checkObject(options, 'options', ['colours']);
  const rows = readGrid(input, (cell) => readPiece(cell) !== null);
  const grid = rows.map(({ cells }) => cells.slice(0, cells.findLastIndex(Boolean) + 1));
  const board = boardOfGrid(grid, rows);
  if (colours !== undefined) {
    checkColours(board, checkInteger(colours, 'colours', COLOURS), (cell) => placeIn(rows, cell));
  }
  return gridOfBoard(board);
}
