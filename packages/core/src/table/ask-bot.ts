import type { Seat } from '../game/rules';
import { createRandom } from '../random/random';
import { checkFunction, checkObject, checkOneOf } from '../toolkit/checks';
import type { AbortOptions, ProgressOptions } from '../toolkit/work';
import { checkDefinition, type TableBot } from './definition';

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
export async function askBot<View, Move>(
  game: {
    readonly bots: Readonly<Record<string, TableBot<View, Move>>>;
    readonly hintBot?: TableBot<View, Move>;
  },
  request: BotRequest<View>,
  options: AbortOptions & ProgressOptions<unknown> = {},
): Promise<Move> {
  checkDefinition(game);
  checkObject(request, 'request');
  const { bot, seat, view, seed, turn } = request;
  const player =
    bot === null ? game.hintBot : game.bots[checkOneOf(bot, 'bot', Object.keys(game.bots))];
  const answer = checkFunction(player, bot ?? 'game.hintBot') as TableBot<View, Move>;
  return answer(view, createRandom(seed).fork(`bot ${seat} ${turn}`), seat, options);
}
