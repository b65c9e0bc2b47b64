import { Position } from '@kata/chess';
import { expect, test } from 'vitest';
import { render } from '../../terminal/style';
import { drawBoard } from './board';

const lastMove = { from: 'g1', to: 'f3' } as const;
const lines = (options) =>
  render(drawBoard(Position.start().play(lastMove), options), false).split('\n');

test('the last move is bracketed, with the letters of the language', () => {
  expect(lines({ language: 'fr', lastMove }).slice(5)).toEqual([
    '3  ·  ·  ·  ·  · [C] ·  ·',
    '2  P  P  P  P  P  P  P  P',
    '1  T  C  F  D  R  F [·] T',
    '   a  b  c  d  e  f  g  h',
  ]);
});

test('the board can be turned round', () => {
  expect(lines({ language: 'en', bottom: 'black' }).slice(7)).toEqual([
    '8  r  n  b  k  q  b  n  r',
    '   h  g  f  e  d  c  b  a',
  ]);
});
