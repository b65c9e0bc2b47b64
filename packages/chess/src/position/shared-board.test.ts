import { Match } from '@kata/core';
import { expect, test } from 'vitest';
import { KIWIPETE, START } from '../../test/positions';
import { chess, ChessGame, formatFen, formatPgn, formatSan, parseFen, parseMove, perft } from '..';
import { bestMove } from '../engine';

const start = parseFen(START);
const other = parseFen(KIWIPETE);
const MOVE = { from: 'g1', to: 'f3' };

/** The same object, which puts another position on the shared board whenever it is looked at. */
function meddling(value) {
  const trap = (name) => [
    name,
    (...args) => {
      other.play(other.legalMoves()[0]);
      return Reflect[name](...args);
    },
  ];
  return new Proxy(value, Object.fromEntries(['get', 'has', 'ownKeys'].map(trap)));
}

test.each([
  ['Position.play', (wrap) => formatFen(start.play(wrap(MOVE), wrap({})))],
  ['a listed move', (wrap) => formatFen(start.play(start.legalMoves()[3], wrap({})))],
  ['formatSan', (wrap) => formatSan(wrap(MOVE), start, wrap({}))],
  ['parseMove', (wrap) => parseMove('Nf3', start, wrap({}))],
  ['formatFen', (wrap) => formatFen(start, wrap({}))],
  ['ChessGame.play', (wrap) => new ChessGame(wrap({})).play(wrap(MOVE), wrap({}))],
  ['Match.play', (wrap) => Match.start(chess, wrap({})).play(wrap(MOVE))],
  ['formatPgn', (wrap) => formatPgn(wrap({ moves: wrap([wrap({ san: 'e4' }), { san: 'e5' }]) }))],
  ['perft', (wrap) => perft(start, 2, wrap({}))],
  [
    'bestMove',
    (wrap) =>
      bestMove(
        start,
        wrap({ depth: 2, moves: wrap([wrap(MOVE)]), earlierPositions: wrap([other]) }),
      ),
  ],
])('a getter that looks at another position does not disturb %s', (_, call) => {
  expect(call(meddling)).toEqual(call((value) => value));
  expect([formatFen(start), formatFen(other)]).toEqual([START, KIWIPETE]);
});
