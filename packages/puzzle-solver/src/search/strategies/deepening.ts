import type { Effort } from './effort';
import type { Key } from '../keys/keys';
import { costOf, estimateOf, successorsOf } from '../problem/problem';
import type { Ending, Explorer } from './explorer';

const TABLE_BYTES = 64e6;
/** A frame, with its iterator and its arrival. */
const FRAME_BYTES = 256;

/** The cheapest arrival at a state, and the last round that went on from it. */
interface Arrival {
  readonly cost: number;
  readonly round: number;
}

interface Frame<State> {
  readonly state: State;
  readonly key: Key;
  readonly cost: number;
  readonly successors: Iterator<State>;
  /** The states that the path holds down to here, the untried successors included. */
  readonly pathStates: number;
  /** Whether its arrival found the table full, and must go when the path leaves it. */
  readonly isTemporary: boolean;
}

/**
 * IDA*: rounds of depth-first search, each cut off where cost plus estimate passes a bound, which
 * then rises to the least value that was cut off. A round that cuts nothing off has seen everything.
 *
 * A table of arrivals always holds the current path, which breaks cycles. While it is small it keeps
 * the other states too, which spares a graph with many routes an exponential search.
 */
export class DeepeningExplorer<State> implements Explorer<State> {
  readonly #effort: Effort<State>;
  readonly #path: Frame<State>[] = [];
  readonly #arrivals = new Map<Key, Arrival>();
  #round = 0;
  #bound = 0;
  #nextBound: number;

  constructor(effort: Effort<State>) {
    this.#effort = effort;
    this.#nextBound = estimateOf(effort.problem, effort.problem.start);
  }

  get frontier(): number {
    return this.#path.length;
  }

  step(): Ending<State> | undefined {
    const frame = this.#path.at(-1);
    if (!frame) return this.#startRound();
    const next = frame.successors.next();
    if (next.done) {
      if (frame.isTemporary) this.#arrivals.delete(frame.key);
      this.#path.pop();
      return undefined;
    }
    if (!this.#effort.generate()) return 'stopped';
    const cost = frame.cost + costOf(this.#effort.problem, frame.state, next.value);
    return cost === Infinity ? undefined : this.#visit(next.value, frame.state, cost);
  }

  #startRound(): Ending<State> | undefined {
    if (this.#nextBound === Infinity) return 'exhausted';
    this.#round++;
    this.#bound = this.#nextBound;
    this.#nextBound = Infinity;
    const { start } = this.#effort.problem;
    return this.#visit(start, start, 0);
  }

  #visit(state: State, parent: State, cost: number): Ending<State> | undefined {
    const effort = this.#effort;
    const { problem } = effort;
    const key = effort.keyOf(state);
    const arrival = this.#arrivals.get(key);
    if (arrival && this.#isNoBetter(cost, arrival)) return undefined;
    const total = cost + estimateOf(problem, state);
    if (total > this.#bound) {
      this.#nextBound = Math.min(this.#nextBound, total);
      return undefined;
    }
    if (problem.isGoal(state)) return [...this.#path.map((frame) => frame.state), state];
    const isTemporary = !arrival && this.#isTableFull();
    if (!problem.isTree) this.#arrivals.set(key, { cost, round: this.#round });
    effort.expanded++;
    const next = successorsOf(problem, state);
    const pathStates =
      (this.#path.at(-1)?.pathStates ?? 1) + (Array.isArray(next) ? next.length : 1);
    const successors = next[Symbol.iterator]();
    const frames = this.#path.push({ state, key, cost, successors, pathStates, isTemporary });
    if (arrival) return undefined;
    const held = pathStates + Math.max(this.#arrivals.size - frames, 0);
    return effort.store(state, parent, key, held, frames * FRAME_BYTES) ? undefined : 'stopped';
  }

  #isNoBetter(cost: number, arrival: Arrival): boolean {
    return cost > arrival.cost || (cost === arrival.cost && arrival.round === this.#round);
  }

  #isTableFull(): boolean {
    const { bytesPerNode, maxBytes } = this.#effort;
    return this.#arrivals.size * bytesPerNode >= Math.min(TABLE_BYTES, maxBytes / 4);
  }
}
