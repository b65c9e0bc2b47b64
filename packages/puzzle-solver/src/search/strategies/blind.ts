import type { Effort } from './effort';
import { ABSENT, KeyIndex } from './key-index';
import { costOf, successorsOf } from '../problem/problem';
import type { Ending, Explorer } from './explorer';
import { SearchTree } from './search-tree';

/**
 * The course's algorithm: take a state from the frontier, and add those of its successors that were
 * never seen. With a queue it is breadth-first, and with a stack depth-first. Nodes are numbered as
 * they arrive, so the queue is only the number of the next one.
 */
export class BlindExplorer<State> implements Explorer<State> {
  readonly tree: SearchTree<State>;

  readonly #effort: Effort<State>;
  readonly #seen: KeyIndex | undefined;
  readonly #stack: number[] | undefined;
  #queueHead = 0;

  constructor(effort: Effort<State>, frontier: 'queue' | 'stack') {
    const { start, isTree } = effort.problem;
    this.tree = new SearchTree(start);
    this.#effort = effort;
    this.#stack = frontier === 'stack' ? [0] : undefined;
    this.#seen = isTree ? undefined : new KeyIndex();
    this.#seen?.findOrAdd(effort.keyOf(start));
  }

  get frontier(): number {
    return this.#stack?.length ?? this.tree.size - this.#queueHead;
  }

  step(): Ending<State> | undefined {
    if (this.frontier === 0) return 'exhausted';
    const effort = this.#effort;
    const { problem } = effort;
    const { tree } = this;
    const parent = this.#take();
    const from = tree.stateAt(parent);
    effort.expanded++;
    for (const state of successorsOf(problem, from)) {
      if (!effort.generate()) return 'stopped';
      if (costOf(problem, from, state) === Infinity) continue;
      const node = tree.size;
      const key = effort.keyOf(state);
      if (this.#seen && this.#seen.findOrAdd(key) !== ABSENT) continue;
      tree.set(node, state, parent);
      const hasRoom = effort.store(state, from, key, node + 1);
      if (problem.isGoal(state)) return tree.pathTo(node);
      if (!hasRoom) return 'stopped';
      this.#stack?.push(node);
    }
    return undefined;
  }

  #take(): number {
    if (!this.#stack) return this.#queueHead++;
    const node = this.#stack.pop() ?? 0;
    // Every later node is in a finished branch, to which a tree never leads back.
    if (!this.#seen) this.tree.forgetAfter(node);
    return node;
  }
}
