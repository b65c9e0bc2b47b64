import { readGrid } from '@kata/core/text';
import { boardOfGrid, gridOfBoard, readPiece, type CandyGrid } from './grid';

/**
 * Reads a rectangle of cells, from text or from the bytes of a file. It takes the short forms `0`, `r`
 * and `_`, upper case and any layout that `readGrid` does, and gives back the long forms.
 * An empty field is refused, since it may be a slip: an empty cell is written `__`.
 */
export function parseCandyGrid(input: string | Uint8Array): CandyGrid {
  const rows = readGrid(input, (cell) => readPiece(cell) !== null);
  const grid = rows.map(({ cells }) => cells.slice(0, cells.findLastIndex(Boolean) + 1));
  return gridOfBoard(boardOfGrid(grid, rows));
}
