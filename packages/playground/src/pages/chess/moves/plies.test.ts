import { formatUci, parsePgn } from '@kata/chess';
import { expect, test } from 'vitest';
import { endOfLine, growPlies, movesTo, numberOf, textOf } from './plies';

test('a variation branches from the move that it replaces, and a null move cuts a line short', () => {
  const [game] = parsePgn('1. e4 e5 (1... c5!? 2. Nf3) 2. -- d5 *');
  const last = endOfLine(growPlies(game.startPosition, game.moves));
  const [sicilian] = last.variations;
  expect([textOf(last), last.isCutShort]).toEqual(['e5', true]);
  expect(`${numberOf(sicilian)} ${textOf(sicilian)}`).toBe('1… c5!?');
  expect(movesTo(endOfLine(sicilian)).map(formatUci)).toEqual(['e2e4', 'c7c5', 'g1f3']);
});
