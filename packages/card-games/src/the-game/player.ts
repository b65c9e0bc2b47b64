import { checkFunction, checkObject, checkString } from '@kata/core/toolkit';
import type { Card } from '../cards/card';
import { Hand } from '../cards/hand';

/** A name and a hand. A player never changes: receiving or playing a card gives another. */
export class Player {
  readonly name: string;
  readonly hand: Hand;

  constructor(name: string, hand: Hand = new Hand()) {
    this.name = checkString(name, 'name');
    checkFunction(checkObject(hand, 'hand').without, 'hand.without');
    this.hand = hand;
  }

  receive(...cards: readonly Card[]): Player {
    return new Player(this.name, this.hand.with(...cards));
  }

  /** This card or the one with this number, which stays in the hand, or else an `UnavailableCardError`. */
  find(card: Card | number): Card {
    return this.hand.find(card);
  }

  /** That card and the player without it, or else an `UnavailableCardError`. */
  play(card: Card | number): { readonly card: Card; readonly player: Player } {
    return { card: this.find(card), player: new Player(this.name, this.hand.without(card)) };
  }

  /** The name, then a line such as `Main : [12][69]`. */
  toString(): string {
    return `${this.name}\nMain : ${this.hand.toString()}`;
  }
}
