import type { AbortOptions, ProgressOptions } from '@kata/core';
import { checkOneOf, defineWork, runAsync, runSync, type Work } from '@kata/core/toolkit';
import { Effort } from './strategies/effort';
import { explore, type SearchProgress } from './explore';
import type { SearchLimits } from './problem/limits';
import { toProblem, type Searchable } from './problem/problem';
import type { SearchResult } from './problem/result';
import { defaultStrategy, STRATEGIES, type Strategy } from './strategies/strategy';

export interface SearchOptions extends SearchLimits, ProgressOptions<SearchProgress> {
  /** By default `astar` given a heuristic, else `dijkstra` given costs, else `bfs`. */
  readonly strategy?: Strategy;
}

const searching = /* @__PURE__ */ defineWork(
  { options: ['strategy', 'maxNodes', 'timeLimitMs', 'maxMemoryBytes'], reportsAbort: true },
  startSearch,
);

/**
 * Finds a path from the start to a goal: a cheapest one, unless `strategy` says otherwise. It takes
 * a `Problem` or a `JeuPuzzle`. By default it stops after ten million nodes or 256 MB, so read
 * `status`: `stopped` does not mean that there is no solution.
 */
export function search<State>(
  problem: Searchable<State>,
  options: SearchOptions = {},
): SearchResult<State> {
  return runSync(searching(problem, options));
}

/** `search`, sharing the thread. An abort gives `{ status: 'stopped', reason: 'aborted' }`. */
export function searchAsync<State>(
  problem: Searchable<State>,
  options: SearchOptions & AbortOptions = {},
): Promise<SearchResult<State>> {
  return runAsync(searching(problem, options));
}

function startSearch<State>(
  input: Searchable<State>,
  options: SearchOptions & AbortOptions,
): Work<SearchProgress, SearchResult<State>> {
  const problem = toProblem<State>(input);
  const strategy = checkOneOf(options.strategy ?? defaultStrategy(problem), 'strategy', STRATEGIES);
  return explore(new Effort(problem, options), strategy);
}
