import { expect, test } from 'vitest';
import { randomPositions } from '../../../test/positions';
import { parseFen } from '../../index';
import { checkMove, readMove } from '../../notation/read-move';
import { specialOf } from '../../board/codes';
import { boardOf } from '../../position/position';
import { losesExchange, mayCheck } from './tactics';

test('mayCheck agrees with the rules on ordinary moves, and suspects the special ones', () => {
  for (const position of randomPositions(4, 100)) {
    const board = boardOf(position);
    for (const move of position.legalMoves()) {
      const code = readMove(board, checkMove(move), 'en');
      expect(mayCheck(board, code)).toBe(specialOf(code) !== 0 || position.play(move).isCheck);
    }
  }
});

test.each([
  ['a rook takes a guarded pawn', '4k3/8/2p5/3p4/8/8/8/3RK3 w - -', 'Rxd5', 400],
  ['a rook behind takes back', '4k3/8/2p5/3p4/8/8/3R4/3RK3 w - -', 'Rxd5', 300],
  ['a rook takes a loose pawn', '4k3/8/8/3p4/8/8/8/3RK3 w - -', 'Rxd5', -100],
  ['a king cannot take a guarded rook', '8/8/4k3/3p4/8/8/3R4/3RK3 w - -', 'Rxd5', -100],
  ['a knight steps before a pawn', '4k3/8/2p5/8/8/2N5/8/4K3 w - -', 'Nd5', 325],
  ['a bishop takes a guarded knight', '4k3/8/2p5/3n4/8/8/6B1/4K3 w - -', 'Bxd5', 0],
])('the loss when %s', (_, fen, san, loss) => {
  const board = boardOf(parseFen(fen));
  const move = readMove(board, san, 'en');
  expect(losesExchange(board, move, loss)).toBe(false);
  if (loss > 0) expect(losesExchange(board, move, loss - 1)).toBe(true);
});
