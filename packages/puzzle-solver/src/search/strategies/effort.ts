import type { AbortOptions, KataError, StopReason } from '@kata/core';
import { Budget } from '@kata/core/toolkit';
import { Footprint } from './footprint';
import { Keys, type Key } from '../keys/keys';
import { DEFAULT_MAX_NODES, memoryLimitOf, type SearchLimits } from '../problem/limits';
import type { Problem } from '../problem/problem';
import type { SearchStats } from '../problem/result';

/** A `Map` holds fewer than 2²⁴ keys. */
const MAX_STORED = 16_000_000;

/** What one search has done, counted against its limits. Every strategy works through one. */
export class Effort<State> {
  readonly problem: Problem<State>;
  readonly keys: Keys<State>;
  readonly maxBytes: number;
  expanded = 0;

  readonly #budget: Budget;
  readonly #footprint = new Footprint();
  #generated = 0;
  #stored = 1;

  constructor(problem: Problem<State>, limits: SearchLimits & AbortOptions) {
    this.problem = problem;
    this.keys = new Keys(problem);
    this.maxBytes = memoryLimitOf(limits);
    this.#budget = new Budget(limits, { maxNodes: DEFAULT_MAX_NODES });
  }

  get stats(): SearchStats {
    return { generated: this.#generated, expanded: this.expanded, stored: this.#stored };
  }

  get stopReason(): StopReason | null {
    return this.#budget.stopReason;
  }

  get bytesPerNode(): number {
    return this.#footprint.bytesPerNode;
  }

  /** In a tree, states have no key. */
  keyOf(state: State): Key {
    return this.problem.isTree ? undefined : this.keys.of(state);
  }

  /** Counts a successor, and says whether the search may look at it. */
  generate(): boolean {
    if (!this.#budget.spend()) return false;
    this.#generated++;
    return true;
  }

  /** Counts a state that brings those held to `held`, and says whether there is room for them. */
  store(state: State, parent: State, key: Key, held: number, otherBytes = 0): boolean {
    this.#footprint.add(state, parent, key);
    if (held > this.#stored) this.#stored = held;
    const bytes = held * this.#footprint.bytesPerNode + this.keys.bytes + otherBytes;
    if (bytes <= this.maxBytes && held < MAX_STORED) return true;
    this.#budget.stopReason = 'memory';
    return false;
  }

  /** Looks at the signal and the clock now, which `generate` does only from time to time. */
  isInterrupted(): boolean {
    return !this.#budget.poll();
  }

  toError(): KataError {
    return this.#budget.toError();
  }
}
