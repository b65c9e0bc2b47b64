import { expect, test } from 'vitest';
import { Card, Player, UnavailableCardError } from '..';

const julie = new Player('Julie').receive(new Card(12)).receive(new Card(2));

test('a player prints a name and a hand', () => {
  expect(julie.toString()).toBe('Julie\nMain : [12][02]');
});

test('finding a card leaves it in the hand, and playing it does not', () => {
  expect(julie.find(12).number).toBe(12);
  const { card, player } = julie.play(12);
  expect([card.number, player.hand.numbers, julie.hand.numbers]).toEqual([12, [2], [2, 12]]);
});

test('a card that is not held can be neither found nor played', () => {
  expect(() => julie.find(5)).toThrow(UnavailableCardError);
  expect(() => julie.play(5)).toThrow(UnavailableCardError);
});
