import type { StopReason } from '@kata/core';
import { itemAt, type Work } from '@kata/core/toolkit';
import type { Effort } from './strategies/effort';
import { audit } from './keys/audit';
import { Pace } from './pace';
import { costOf, type Problem } from './problem/problem';
import type { SearchResult, SearchStats } from './problem/result';
import type { Ending, Explorer } from './strategies/explorer';
import { createExplorer, isOptimal, type Strategy } from './strategies/strategy';

export interface SearchProgress extends SearchStats {
  /** The states that wait for their turn; for IDA*, those on the current path. */
  readonly frontier: number;
}

/** Runs a strategy to its end. This is the one loop behind `search` and `Contexte`. */
export function* explore<State>(
  effort: Effort<State>,
  strategy: Strategy,
): Work<SearchProgress, SearchResult<State>> {
  const { problem } = effort;
  const ending = yield* findEnding(effort, strategy);
  const { stats } = effort;
  if (ending === 'stopped') {
    return { status: 'stopped', reason: effort.stopReason as StopReason, stats };
  }
  if (ending === 'exhausted') return { status: 'unsolvable', stats };
  const optimal = isOptimal(strategy, problem);
  return { status: 'solved', path: ending, cost: pathCost(problem, ending), optimal, stats };
}

function* findEnding<State>(
  effort: Effort<State>,
  strategy: Strategy,
): Work<SearchProgress, Ending<State>> {
  const { problem, keys } = effort;
  if (effort.isInterrupted()) return 'stopped';
  if (problem.isGoal(problem.start)) return [problem.start];
  const ending = yield* inSlices(effort, createExplorer(strategy, effort));
  const promisesNothing = ending !== 'exhausted' && (strategy === 'dfs' || strategy === 'greedy');
  if (ending === 'stopped' || promisesNothing) return ending;

  // A false "no solution" is the worse fault. The tour of a solved problem costs no more than its search.
  const tour = audit(problem, keys, ending === 'exhausted' ? Infinity : effort.expanded);
  const step = (): Ending<State> | undefined => (tour.next().done ? ending : undefined);
  return yield* inSlices(effort, { frontier: 0, step });
}

function* inSlices<State>(
  effort: Effort<State>,
  explorer: Explorer<State>,
): Work<SearchProgress, Ending<State>> {
  const pace = new Pace();
  for (;;) {
    const ending = advance(explorer, pace.begin());
    if (ending) return ending;
    pace.end();
    const { generated, expanded, stored } = effort.stats;
    yield { generated, expanded, stored, frontier: explorer.frontier };
    if (effort.isInterrupted()) return 'stopped';
  }
}

function advance<State>(explorer: Explorer<State>, steps: number): Ending<State> | undefined {
  for (let step = 0; step < steps; step++) {
    const ending = explorer.step();
    if (ending) return ending;
  }
  return undefined;
}

function pathCost<State>(problem: Problem<State>, path: readonly State[]): number {
  let cost = 0;
  for (let index = 1; index < path.length; index++) {
    cost += costOf(problem, itemAt(path, index - 1), itemAt(path, index));
  }
  return cost;
}
