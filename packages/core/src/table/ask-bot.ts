import type { Seat } from '../game/rules';
import { createRandom } from '../random/random';
import {
  checkFunction,
  checkInteger,
  checkObject,
  checkOneOf,
  checkString,
} from '../toolkit/checks';
import { checkDefinition, type AnyDefinition, type BotOptions, type TableBot } from './definition';

/** A table's question to a bot, as plain JSON that can go to a worker. Its seed shows every hidden card. */
export interface BotRequest<View> {
  /** `null` for the one that gives hints. */
  readonly bot: string | null;
  readonly seat: Seat;
  readonly view: View;
  readonly seed: string;
  /** The number of moves so far. */
  readonly turn: number;
}

/**
 * Answers a table's question. The bot's stream depends only on the seed, the seat and the turn, so a
 * resumed game goes on as the original would have, wherever its bots run.
 */
export async function askBot<Options, State, Move, View, Event>(
  game: AnyDefinition<Options, State, Move, View, Event>,
  request: BotRequest<View>,
  options: BotOptions = {},
): Promise<Move> {
  checkDefinition(game);
  const given = checkObject(request, 'request');
  const seat = checkInteger(given.seat, 'request.seat');
  const stream = `bot ${seat} ${checkInteger(given.turn, 'request.turn')}`;
  const random = createRandom(checkString(given.seed, 'request.seed')).fork(stream);
  const name = given.bot === null ? null : checkOneOf(given.bot, 'bot', Object.keys(game.bots));
  const bot = checkFunction(name === null ? game.hintBot : game.bots[name], 'game.hintBot');
  return (bot as TableBot<View, Move>)(request.view, random, seat, options);
}
