import { expect, test } from 'vitest';
import { randomPositions } from '../../../test/positions';
import { formatFen, parseFen, Position } from '../../index';
import { checkMove, readMove } from '../../notation/read-move';
import { NULL_MOVE } from '../../board/codes';
import { keyOf } from './keys';
import { Path } from './path';

const keys = (path: Path) => [path.key(0), path.key(1)];

function play(path: Path, moves: string) {
  for (const move of moves.split(' ')) {
    path.make(move === 'pass' ? NULL_MOVE : readMove(path.board, checkMove(move), 'en'));
  }
  return path;
}

test('the key after each move is the one computed afresh', () => {
  const special = parseFen('r3k2r/1P6/8/3pP3/1p6/8/P7/R3K2R w KQkq d6 0 1');
  for (const position of [special, ...randomPositions(6, 90)]) {
    const path = new Path(position);
    const before = keys(path);
    for (const move of position.legalMoves()) {
      path.make(readMove(path.board, checkMove(move), 'en'));
      expect(keys(path)).toEqual([keyOf(path.board, 0), keyOf(path.board, 1)]);
      path.unmake();
    }
    expect(keys(path)).toEqual(before);
  }
});

test('different positions have different keys', () => {
  const positions = [...randomPositions(6, 90)];
  const fens = new Set(positions.map((each) => formatFen(each).split(' ', 4).join(' ')));
  expect(new Set(positions.map((each) => keys(new Path(each)).join())).size).toBe(fens.size);
});

test('coming back to a position of the search is a draw, but not by passing', () => {
  expect(play(new Path(Position.start()), 'Nf3 Nf6 Ng1').isDrawn).toBe(false);
  expect(play(new Path(Position.start()), 'Nf3 Nf6 Ng1 Ng8').isDrawn).toBe(true);
  expect(play(new Path(Position.start()), 'Nf3 pass Ng1 pass').isDrawn).toBe(false);
});

test('mate on the fiftieth move is no draw', () => {
  const position = parseFen('7k/8/6K1/8/8/8/8/R7 w - - 99 80');
  expect(play(new Path(position), 'Ra7').isDrawn).toBe(true);
  expect(play(new Path(position), 'Ra8').isDrawn).toBe(false);
});
