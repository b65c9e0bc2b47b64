import type { GridRow } from '@kata/core/text';
import { checkArray, checkSize, showValue } from '@kata/core/toolkit';
import { taquinError, type CellPlace, type RowPlace } from './errors';
import { MAX_CELLS, type Board } from './shape';

/** Checks rows of tiles, and copies them. `sheet` is where each row stood in a text. */
export function checkBoard(input: unknown, sheet: readonly GridRow[] = []): Board {
  const rows = checkArray(input, 'rows', MAX_CELLS);
  const columns = rows.length === 0 ? 0 : checkArray(rows[0], 'rows[0]').length;
  if (columns === 0) throw taquinError('taquin-empty');
  checkSize(rows.length * columns, 'taquin', MAX_CELLS);
  const placeOf = (row: number): RowPlace => {
    const line = sheet[row]?.line ?? row + 1;
    return line === row + 1 ? { row: line } : { row: row + 1, line };
  };
  const values = Array.from(rows, (cells, row) => {
    const { length } = checkArray(cells, `rows[${row}]`);
    if (length === columns) return Array.from(cells as unknown[]);
    throw taquinError('taquin-ragged', { ...placeOf(row), length, expected: columns });
  }).flat();
  const cellPlace = (cell: number): CellPlace => ({
    ...placeOf(Math.floor(cell / columns)),
    column: (sheet[0]?.margin ?? 0) + (cell % columns) + 1,
  });
  return { rows: rows.length, columns, tiles: checkTiles(values, cellPlace) };
}

function checkTiles(values: readonly unknown[], cellPlace: (cell: number) => CellPlace): number[] {
  const max = values.length - 1;
  const tiles = values.map((value, cell) => {
    if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= max) {
      return value | 0;
    }
    throw taquinError('taquin-bad-tile', { ...cellPlace(cell), value: showValue(value), max });
  });
  const firstCells = new Int32Array(tiles.length).fill(-1);
  for (let cell = max; cell >= 0; cell--) firstCells[tiles[cell] ?? 0] = cell;
  const repeat = tiles.findIndex((tile, cell) => firstCells[tile] !== cell);
  if (repeat < 0) return tiles;
  const tile = tiles[repeat] ?? 0;
  const { row: firstRow, column: firstColumn } = cellPlace(tiles.indexOf(tile));
  const details = { tile, firstRow, firstColumn, missing: firstCells.indexOf(-1) };
  throw taquinError('taquin-repeated-tile', { ...cellPlace(repeat), ...details });
}
