import { parseTaquin, scrambleTaquin, type Taquin } from '@kata/puzzle-solver';
import * as v from 'valibot';
import { moveGames, type MovePuzzle } from '../../ui/puzzle/move-game';
import { checkFitsPage } from '../../ui/puzzle/page-limit';

export const MAX_SIDE = 10;

function shapeOf(taquin: Taquin): [rows: number, columns: number] {
  const rows = taquin.toRows();
  return [rows.length, rows[0]?.length ?? 0];
}

/** A move is the tile to slide. */
export const taquinPuzzle: MovePuzzle<Taquin, number> = {
  parse: (text) => {
    const taquin = parseTaquin(text);
    checkFitsPage(Math.max(...shapeOf(taquin)), MAX_SIDE);
    return taquin;
  },
  format: (taquin) =>
    taquin
      .toRows()
      .map((row) => row.join(' '))
      .join('/'),
  play: (taquin, tile) => taquin.slide(tile),
  moveSchema: v.number(),
  size: (taquin) => shapeOf(taquin).join(' × '),
};

export const games = moveGames('taquin', taquinPuzzle, () =>
  scrambleTaquin({ rows: 3, moves: 16, seed: 'kata' }),
);
