import { checkOneOf } from '@kata/core/toolkit';
import { checkCard, type Card } from '../cards/card';
import { NotAValidPlayError } from './errors';
import { gapTo, isPlayableGap, type PileDirection } from './rules';

const DIRECTIONS = ['ascending', 'descending'] as const;

/** One of the piles of The Game, known by its last card. A stack never changes. */
export class Stack {
  readonly direction: PileDirection;
  readonly top: Card;

  constructor(direction: PileDirection, top: Card) {
    this.direction = checkOneOf(direction, 'direction', DIRECTIONS);
    this.top = checkCard(top, 'top');
  }

  /** A stack takes any card further along than its top, and the card exactly 10 back. */
  accepts(card: Card): boolean {
    return isPlayableGap(gapTo(this.direction, this.top.number, checkCard(card, 'card').number));
  }

  /** The stack with this card on top, or else a `NotAValidPlayError`. */
  put(card: Card): Stack {
    const { direction } = this;
    if (this.accepts(card)) return new Stack(direction, card);
    const top = this.top.number;
    throw new NotAValidPlayError({ card: card.number, top, direction });
  }

  /** As in `[01]`. */
  toString(): string {
    return this.top.toString();
  }
}
