import { checkArray, checkInteger, checkOneOf, itemAt } from '@kata/core/toolkit';
import { Card } from '../cards/card';
import { NotAValidStackError } from './errors';
import { EDITIONS, highestCard, LOWEST_CARD, PILES } from './rules';
import type { PileDirection, TheGameEdition } from './rules';
import { Stack } from './stack';

/** The four stacks of The Game: 0 and 1 ascend, 2 and 3 descend. A table never changes. */
export class Table {
  private constructor(readonly stacks: readonly Stack[]) {}

  /** The table before any card is played. */
  static start(rules: TheGameEdition = 'kata'): Table {
    const ceiling = highestCard(checkOneOf(rules, 'rules', EDITIONS)) + 1;
    return Table.of(PILES.map((way) => (way === 'ascending' ? LOWEST_CARD - 1 : ceiling)));
  }

  /** The table whose four stacks show these numbers. */
  static of(tops: readonly number[]): Table {
    const count = { min: PILES.length, max: PILES.length };
    checkInteger(checkArray(tops, 'tops').length, 'tops.length', count);
    return new Table(PILES.map((way, index) => new Stack(way, new Card(itemAt(tops, index)))));
  }

  /** The table with this card played, or else a `NotAValidStackError` or a `NotAValidPlayError`. */
  play(card: Card, stack: number): Table {
    const chosen = this.stacks[checkInteger(stack, 'pile')];
    if (!chosen) throw new NotAValidStackError(stack);
    const stacks = this.stacks.slice();
    stacks[stack] = chosen.put(card);
    return new Table(stacks);
  }

  /** Two lines, with the exercise's French labels. */
  toString(): string {
    const show = (way: PileDirection): string =>
      this.stacks.filter(({ direction }) => direction === way).join('');
    return `Piles ascendantes : ${show('ascending')}\nPiles descendantes : ${show('descending')}`;
  }
}
