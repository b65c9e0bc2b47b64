import { excerpt } from '@kata/core/toolkit';
import { Board } from '../board/board';
import { BLOCKER_LAYER, EMPTY, HOLE, type Piece } from '../board/piece';
import { candyError, placeOf } from '../errors';
import { commonestLength, readPiece } from '../grid/grid';
import { checkSides } from './settings';

/** A level's board, drawn in layers of the same size. Each has one string for each row. */
export interface Drawing {
  /** `.` for a cell and `#` for a hole. */
  readonly shape: readonly string[];
  /** A digit for that many layers of jelly; `.` or `#` for none. */
  readonly jelly?: readonly string[];
  /** A digit for a blocker of that many layers; `.` or `#` for none. */
  readonly blockers?: readonly string[];
  /** Cells as in a grid, between spaces. `__`, `.` and `#` leave the cell to the deal. */
  readonly candies?: readonly string[];
}

type Layer = keyof Drawing;

const isBlank = (text: string): boolean => text === '.' || text === '#';

function readLayers(text: string): number | null {
  if (isBlank(text)) return 0;
  return /^\d$/.test(text) ? Number(text) : null;
}

const READERS: Record<Layer, (text: string) => number | null> = {
  shape: (text) => (isBlank(text) ? Number(text === '#') : null),
  jelly: readLayers,
  blockers: readLayers,
  candies: (text) => (isBlank(text) ? EMPTY : readPiece(text)),
};

const cellsOf = (layer: Layer, row: string): string[] =>
  row.match(layer === 'candies' ? /\S+/g : /\S/gu) ?? [];

/** The board that a level draws, with its cells empty where the deal is to fill them. */
export function layOut(drawing: Drawing): Board {
  const rows = drawing.shape.length;
  const columns = commonestLength(drawing.shape.map((row) => cellsOf('shape', row)));
  checkSides(rows, columns);
  const read = (layer: Layer): number[][] => readLayer(layer, drawing[layer], rows, columns);
  const [holes, jelly, blockers] = [read('shape'), read('jelly'), read('blockers')];
  const candies = read('candies');

  const pieceAt = (hole: number, row: number, column: number): Piece => {
    const at = (layer: number[][]): number => layer[row]?.[column] ?? 0;
    const place = placeOf({ row, column });
    if (hole && (at(jelly) || at(blockers) || at(candies))) {
      throw candyError('candy-level-filled-hole', place);
    }
    if (at(blockers) && at(candies)) throw candyError('candy-level-buried-candy', place);
    return hole ? HOLE : at(blockers) * BLOCKER_LAYER + at(candies);
  };
  const board = Board.of(
    holes.map((cells, row) => cells.map((hole, at) => pieceAt(hole, row, at))),
  );
  const layers = board.jelly.slice();
  jelly.forEach((cells, row) => layers.splice(board.indexAt(row, 0), columns, ...cells));
  board.jelly = layers;
  return board;
}

function readLayer(
  layer: Layer,
  lines: readonly string[] | undefined,
  rows: number,
  columns: number,
): number[][] {
  if (!lines) return [];
  if (lines.length !== rows) {
    throw candyError('candy-level-rows', { layer, found: lines.length, expected: rows });
  }
  return lines.map((line, index) => {
    const cells = cellsOf(layer, line);
    const row = index + 1;
    if (cells.length !== columns) {
      throw candyError('candy-level-columns', {
        layer,
        row,
        found: cells.length,
        expected: columns,
      });
    }
    return cells.map((text, column) => {
      const value = READERS[layer](text);
      if (value !== null) return value;
      throw candyError('candy-level-cell', { layer, row, column: column + 1, text: excerpt(text) });
    });
  });
}
