import type { Effort } from './effort';
import type { Problem } from '../problem/problem';
import { BestFirstExplorer } from './best-first';
import { BlindExplorer } from './blind';
import { DeepeningExplorer } from './deepening';
import type { Explorer } from './explorer';

/** Every strategy that `search` knows. */
export const STRATEGIES = ['bfs', 'dfs', 'dijkstra', 'astar', 'greedy', 'idastar'] as const;

/** `dfs` and `greedy` find any path; `bfs` one with the fewest moves; the others a cheapest one. */
export type Strategy = (typeof STRATEGIES)[number];

export function defaultStrategy<State>({ heuristic, cost }: Problem<State>): Strategy {
  if (heuristic) return 'astar';
  return cost ? 'dijkstra' : 'bfs';
}

export function isOptimal<State>(strategy: Strategy, { cost }: Problem<State>): boolean {
  return strategy === 'bfs' ? !cost : strategy !== 'dfs' && strategy !== 'greedy';
}

export function createExplorer<State>(strategy: Strategy, effort: Effort<State>): Explorer<State> {
  switch (strategy) {
    case 'bfs':
      return new BlindExplorer(effort, 'queue');
    case 'dfs':
      return new BlindExplorer(effort, 'stack');
    case 'idastar':
      return new DeepeningExplorer(effort);
    default:
      return new BestFirstExplorer(effort, strategy);
  }
}
