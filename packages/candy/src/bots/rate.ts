import { randomSeed, simulation } from '@kata/core';
import type { AbortOptions, ProgressOptions, SeatResult, Seed } from '@kata/core';
import type { SimulationProgress } from '@kata/core';
import { checkArray, checkInteger, checkOneOf, itemAt } from '@kata/core/toolkit';
import { defineWork, runAsync, runSync, type Work } from '@kata/core/toolkit';
import { candy } from '../game/candy';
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

const rating = /* @__PURE__ */ defineWork({ options: ['games', 'seed', 'bots'] }, rate);

/** Has the bots play a level many times. The same seed gives the same rating. */
export function rateCandyLevel(level: CandyLevel, options: CandyRatingOptions = {}): CandyRating {
  return runSync(rating(level, options));
}

/** `rateCandyLevel`, without blocking the thread. It rejects with the signal's reason when aborted. */
export function rateCandyLevelAsync(
  level: CandyLevel,
  options: CandyRatingOptions & AbortOptions = {},
): Promise<CandyRating> {
  return runAsync(rating(level, options));
}

function* rate(
  level: CandyLevel,
  options: CandyRatingOptions,
): Work<SimulationProgress, CandyRating> {
  const names = Object.keys(candyBots) as CandyBotName[];
  const { games = 200, seed = randomSeed(), bots = names } = options;
  checkInteger(checkArray(bots, 'bots').length, 'bots.length', { min: 1, max: names.length });
  const chosen = Array.from(bots, (bot, index) => checkOneOf(bot, `bots[${index}]`, names));
  const settings = { options: { level }, games, seed, maxMoves: MOVES.max };
  const results = [];
  for (const [index, bot] of chosen.entries()) {
    const work = simulation(candy, { ...settings, bots: candyBots[bot] });
    let step = work.next();
    for (; !step.done; step = work.next()) {
      yield { done: index * games + step.value.done, total: chosen.length * games };
    }
    results.push({ bot, ...step.value });
  }
  const rated = results.map(({ bot, seats }) => ({ bot, ...itemAt(seats, 0) }));
  return { seed: itemAt(results, 0).seed, games, bots: rated };
}
