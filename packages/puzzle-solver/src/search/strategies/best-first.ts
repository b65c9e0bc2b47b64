import { doubled } from './doubled';
import type { Effort } from './effort';
import { ABSENT, KeyIndex } from './key-index';
import { costOf, estimateOf, successorsOf } from '../problem/problem';
import type { Ending, Explorer } from './explorer';
import { NodeHeap } from './node-heap';
import { SearchTree } from './search-tree';

/**
 * Dijkstra, A* and greedy search, which differ only in their priority: the cost so far, that plus
 * the estimate, or the estimate alone.
 *
 * No state is ever closed. A cheaper route puts it back in the heap, which keeps A* optimal under a
 * heuristic that is admissible but not consistent; the older entry is skipped when it comes out.
 */
export class BestFirstExplorer<State> implements Explorer<State> {
  readonly #effort: Effort<State>;
  readonly #tree: SearchTree<State>;
  readonly #seen: KeyIndex | undefined;
  readonly #heap = new NodeHeap();
  readonly #usesCost: boolean;
  readonly #usesEstimate: boolean;
  #costs = new Float64Array(8);

  constructor(effort: Effort<State>, strategy: 'dijkstra' | 'astar' | 'greedy') {
    const { start, isTree } = effort.problem;
    this.#effort = effort;
    this.#usesCost = strategy !== 'greedy';
    this.#usesEstimate = strategy !== 'dijkstra';
    this.#tree = new SearchTree(start);
    this.#seen = isTree ? undefined : new KeyIndex();
    this.#seen?.findOrAdd(effort.keyOf(start));
    this.#open(0, start, 0);
  }

  get frontier(): number {
    return this.#heap.size;
  }

  step(): Ending<State> | undefined {
    if (this.#heap.size === 0) return 'exhausted';
    const cost = this.#heap.firstCost;
    const node = this.#heap.pop();
    if (cost > (this.#costs[node] ?? 0)) return undefined;
    const state = this.#tree.stateAt(node);
    if (this.#effort.problem.isGoal(state)) return this.#tree.pathTo(node);
    return this.#expand(node, state, cost) ? undefined : 'stopped';
  }

  #expand(parent: number, from: State, costSoFar: number): boolean {
    const effort = this.#effort;
    const tree = this.#tree;
    effort.expanded++;
    for (const state of successorsOf(effort.problem, from)) {
      if (!effort.generate()) return false;
      const cost = costSoFar + costOf(effort.problem, from, state);
      if (cost === Infinity) continue;
      const key = effort.keyOf(state);
      let node = this.#seen ? this.#seen.findOrAdd(key) : ABSENT;
      if (node === ABSENT) {
        node = tree.size;
        if (!effort.store(state, from, key, node + 1)) return false;
      } else if (!this.#usesCost || cost >= (this.#costs[node] ?? 0)) continue;
      tree.set(node, state, parent);
      this.#open(node, state, cost);
    }
    return true;
  }

  #open(node: number, state: State, cost: number): void {
    if (node === this.#costs.length) this.#costs = doubled(this.#costs);
    this.#costs[node] = cost;
    const estimate = this.#usesEstimate ? estimateOf(this.#effort.problem, state) : 0;
    if (estimate === Infinity) return;
    this.#heap.push(this.#usesCost ? cost + estimate : estimate, cost, node);
  }
}
