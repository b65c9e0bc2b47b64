import { askBot, type BotRequest } from '@kata/core';
import type { Definition } from './table-record';

export type BotJob<View, Move> = (request: BotRequest<View>) => Promise<Move>;

/** The job `askBot` of a game's worker. */
export const botJob =
  <Move, View>(definition: Definition<unknown, Move, View, unknown>): BotJob<View, Move> =>
  (request) =>
    askBot(definition, request);
