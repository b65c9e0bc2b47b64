import { expect, test } from 'vitest';
import { randomPositions } from '../../test/positions';
import { formatSan, parseFen } from '..';
import { CASTLING, EMPTY, EN_PASSANT, MAX_MOVES, NULL_MOVE, specialOf, toOf } from './codes';
import { findMoveFrom } from './find-move';
import { countMoves, generateCaptures, generateMoves } from './generate-moves';
import { boardOf } from '../position/position';

function list(board, generate = generateMoves) {
  const moves = new Int32Array(MAX_MOVES + 3);
  return [...moves.subarray(3, generate(board, moves, 3))].sort();
}

test('the generator lists exactly the moves that are found legal one by one', () => {
  for (const position of randomPositions(8)) {
    const board = boardOf(position);
    const judged = new Set();
    for (let pair = 0; pair < 4096; pair++) {
      if (board.pieceAt(pair >> 6) === EMPTY) continue;
      for (const kind of [0, 2, 3, 4, 5])
        judged.add(findMoveFrom(board, pair >> 6, pair & 63, kind));
    }
    const expected = [...judged].filter((move) => move > 0).sort();
    expect(list(board)).toEqual(expected);
    expect(countMoves(board)).toBe(expected.length);
  }
});

test('the captures are the moves that take or promote', () => {
  for (const position of randomPositions(20)) {
    const board = boardOf(position);
    const isNoisy = (move) =>
      specialOf(move) !== CASTLING &&
      (specialOf(move) >= EN_PASSANT || board.pieceAt(toOf(move)) !== EMPTY);
    expect(list(board, generateCaptures)).toEqual(list(board).filter(isNoisy));
  }
});

test('unmaking a move, or a null move, gives the board back', () => {
  for (const position of randomPositions(8)) {
    const board = boardOf(position);
    const picture = () =>
      [board.snapshot(), Array.from({ length: 64 }, (_, at) => board.pieceAt(at))].join();
    const before = picture();
    for (const move of position.isCheck ? list(board) : [...list(board), NULL_MOVE]) {
      board.make(move);
      board.unmake(move);
    }
    expect(picture()).toBe(before);
  }
});

test.each([
  [
    'en passant that would bare the king along the rank',
    '8/8/8/K2pP2r/8/8/8/7k w - d6',
    'exd6',
    false,
  ],
  ['en passant that takes the checking pawn', '8/8/8/3pP3/4K3/8/8/7k w - d6', 'exd6', true],
  ['en passant along a pin', '1b5k/8/8/3pP3/8/6K1/8/8 w - d6', 'exd6', true],
  ['castling while the rook is attacked', '4k2r/8/8/8/8/8/8/4K2R w K -', 'O-O', true],
  ['castling long past an attacked b1', '1r2k3/8/8/8/8/8/8/R3K3 w Q -', 'O-O-O', true],
  ['castling through check', '4kr2/8/8/8/8/8/8/4K2R w K -', 'O-O', false],
  ['castling out of check', '4r1k1/8/8/8/8/8/8/4K2R w K -', 'O-O', false],
  ['castling with a king that stays put', '4k3/8/8/8/8/8/8/6KR w H -', 'O-O', true],
  ['castling with a rook that shields the king', '4k3/8/8/8/8/8/8/rRK5 w B -', 'O-O-O', false],
])('%s', (_, fen, san, isLegal) => {
  const position = parseFen(fen);
  expect(position.legalMoves().some((move) => formatSan(move, position) === san)).toBe(isLegal);
});
