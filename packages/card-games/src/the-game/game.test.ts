import { Match } from '@kata/core';
import { expect, test } from 'vitest';
import { errorOf } from '../../../core/test/error-of';
import { playOut } from '../../test/play';
import { Deck, Game, theGame, theGameBots } from '..';
import { cardsOf } from '../cards/card';

const HAND = [12, 69, 73, 42, 2, 98, 55, 80];
const deckOf = (...numbers: number[]) => new Deck(cardsOf(numbers));

test('Julie plays the example turn of the exercise', () => {
  const game = new Game('Julie', { deck: deckOf(...HAND, 30, 31, 32, 33) });
  const seen = () => `${game.table.stacks.join('')} ${game.player.hand}`;
  expect(seen()).toBe('[01][01][99][99] [12][69][73][42][02][98][55][80]');
  game.play(98, 3);
  expect(seen()).toBe('[01][01][99][98] [12][69][73][42][02][55][80]');
  expect(game.cardsOwed).toBe(1);
  game.play(12, 0);
  expect(seen()).toBe('[12][01][99][98] [69][73][42][02][55][80]');
  game.play(2, 0);
  expect(seen()).toBe('[02][01][99][98] [69][73][42][55][80]');
  expect(game.cardsOwed).toBe(0);
  game.endTurn();
  expect(game.toString().split('\n')).toEqual([
    'Piles ascendantes : [02][01]',
    'Piles descendantes : [99][98]',
    'Deck : [[[01]',
    'Julie',
    'Main : [69][73][42][55][80][30][31][32]',
  ]);
});

test('a refused play changes nothing', () => {
  const game = new Game('Julie', { deck: deckOf(...HAND, 30) });
  game.play(69, 0);
  const before = game.toString();
  const calls = [() => game.play(3, 0), () => game.play(12, 4), () => game.play(12, 0)];
  expect([...calls, () => game.endTurn()].map((call) => errorOf(call).name)).toEqual([
    'UnavailableCardError',
    'NotAValidStackError',
    'NotAValidPlayError',
    'KataError',
  ]);
  game.deck.draw();
  expect(game.toString()).toBe(before);
});

test('the game is won with the last card', () => {
  const game = new Game('Julie', { deck: deckOf(...HAND) });
  for (const card of game.player.hand.numbers) game.play(card, 0);
  expect([game.status, game.cardsLeft]).toEqual(['won', 0]);
  expect(errorOf(() => game.endTurn()).code).toBe('game-over');
});

test('a game and a match with one seed run the same course', () => {
  const game = new Game(['Julie', 'Marc'], { seed: 5, rules: 'official' });
  const match = Match.start(theGame, { players: 2, rules: 'official' }, 5);
  for (const event of playOut(match, theGameBots.greedy())) {
    if (event.type === 'played') game.play(event.card, event.pile);
    if (event.type === 'turn-ended') game.endTurn();
  }
  const { status, turn } = match.view(null);
  expect([game.status, game.seat, game.cardsLeft]).toEqual([status, turn, match.scores[0]]);
});

test.each([
  ['invalid-argument', () => new Game([])],
  ['invalid-argument', () => new Game(new Array(2))],
  ['invalid-argument', () => new Game('Julie', { deck: deckOf(2, 3) })],
  ['invalid-argument', () => new Game('Julie', { deck: deckOf(...HAND, 99) })],
  ['duplicate-card', () => new Game('Julie', { deck: deckOf(...HAND, 12) })],
  ['unknown-option', () => new Game('Julie', { sead: 1 } as never)],
])('a bad set-up is refused with %s', (code, call) => {
  expect(errorOf(call).code).toBe(code);
});
