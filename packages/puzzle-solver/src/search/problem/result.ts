import type { StopReason } from '@kata/core';

export interface SearchStats {
  /** The successors produced, repeats included. This is what `maxNodes` counts. */
  readonly generated: number;
  /** The states whose successors were asked for. */
  readonly expanded: number;
  /** The most states held in memory at once. */
  readonly stored: number;
}

export interface Solved<State> {
  readonly status: 'solved';
  /** From the start to a goal, both included. */
  readonly path: readonly State[];
  readonly cost: number;
  /** Whether the method promises that no path is cheaper, given a heuristic that never overshoots. */
  readonly optimal: boolean;
  readonly stats: SearchStats;
}

/** `unsolvable` is a proof that no goal can be reached. `stopped` says nothing either way. */
export type Unsolved =
  | { readonly status: 'unsolvable'; readonly stats: SearchStats }
  | { readonly status: 'stopped'; readonly reason: StopReason; readonly stats: SearchStats };

export type SearchResult<State> = Solved<State> | Unsolved;
