import { createRandom, type Bot, type Seat } from '@kata/core';
import { checkOneOf } from '@kata/core/toolkit';
import type { Game } from '../game';

/** All that a worker needs to choose a move. It never sees a hidden card. */
export interface BotRequest<View> {
  readonly bot: string;
  readonly view: View;
  readonly seed: string;
  readonly stream: string;
}

/** The stream is the command's own, so a game goes on alike in both. */
export function botRequest<View>(
  { match }: Game<unknown, unknown, View>,
  seat: Seat,
  bot: string,
): BotRequest<View> {
  const stream = `bot ${seat} ${match.history.length}`;
  return { bot, view: match.view(seat), seed: match.seed, stream };
}

/** A worker's job that answers a `BotRequest`, given the makers of bots by name. */
export function botJob<View, Move>(
  bots: Readonly<Record<string, () => Bot<View, Move>>>,
): (request: BotRequest<View>) => Move {
  return ({ bot, view, seed, stream }) => {
    const make = bots[checkOneOf(bot, 'bot', Object.keys(bots))] as () => Bot<View, Move>;
    return make()(view, createRandom(seed).fork(stream));
  };
}
