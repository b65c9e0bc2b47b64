import { randomSeed, simulate, simulateAsync } from '@kata/core';
import type { AbortOptions, ProgressOptions, SeatResult, Seed } from '@kata/core';
import type { SimulationOptions, SimulationProgress, SimulationResult } from '@kata/core';
import { checkArray, checkInteger, checkOneOf, checkWorkOptions, itemAt } from '@kata/core/toolkit';
import { candy } from '../game/candy';
import type { CandyMove } from '../game/move';
import type { CandyOptions } from '../game/setup';
import type { CandyView } from '../game/view';
import type { CandyLevel } from '../levels/level';
import { MOVES } from '../levels/settings';
import { candyBots, type CandyBotName } from './bots';

export interface CandyRatingOptions extends ProgressOptions<SimulationProgress> {
  /** For each bot: 200 by default. Progress counts the games of all the bots together. */
  readonly games?: number;
  /** Every bot starts from the same boards. */
  readonly seed?: Seed;
  /** All three by default. */
  readonly bots?: readonly CandyBotName[];
}

/** A level's difficulty: how often each bot wins it without boosters, with 95% intervals. */
export interface CandyRating {
  readonly seed: string;
  readonly games: number;
  readonly bots: readonly (SeatResult & { readonly bot: CandyBotName })[];
}

interface Trial {
  readonly bot: CandyBotName;
  readonly settings: SimulationOptions<CandyOptions, CandyMove, CandyView>;
}

/** Has the bots play a level many times. The same seed gives the same rating. */
export function rateCandyLevel(level: CandyLevel, options: CandyRatingOptions = {}): CandyRating {
  const trials = plan(level, options);
  const results = trials.map(({ settings }) => simulate(candy, settings));
  return ratingOf(trials, results);
}

/** `rateCandyLevel`, without blocking the thread. It rejects with the signal's reason when aborted. */
export async function rateCandyLevelAsync(
  level: CandyLevel,
  options: CandyRatingOptions & AbortOptions = {},
): Promise<CandyRating> {
  const trials = plan(level, options);
  const results = [];
  for (const { settings } of trials) {
    results.push(await simulateAsync(candy, { ...settings, signal: options.signal }));
  }
  return ratingOf(trials, results);
}

function plan(level: CandyLevel, options: CandyRatingOptions): Trial[] {
  checkWorkOptions(options, ['games', 'seed', 'bots', 'onProgress', 'signal']);
  const names = Object.keys(candyBots) as CandyBotName[];
  const { games = 200, seed = randomSeed(), bots = names, onProgress } = options;
  checkInteger(checkArray(bots, 'bots').length, 'bots.length', { min: 1, max: names.length });
  return Array.from(bots, (bot, index) => ({
    bot: checkOneOf(bot, `bots[${index}]`, names),
    settings: {
      options: { level },
      bots: candyBots[bot],
      games,
      seed,
      maxMoves: MOVES.max,
      onProgress: ({ done }) =>
        onProgress?.({ done: index * games + done, total: bots.length * games }),
    },
  }));
}

function ratingOf(trials: readonly Trial[], results: readonly SimulationResult[]): CandyRating {
  const { seed, games } = itemAt(results, 0);
  const bots = trials.map(({ bot }, at) => ({ bot, ...itemAt(itemAt(results, at).seats, 0) }));
  return { seed, games, bots };
}
