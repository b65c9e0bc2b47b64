/**
 * A state can keep data where neither its fields nor its class show it, such as in a WeakMap that a
 * helper fills. Only its behaviour then gives it away. So before a search that merged states by their
 * fields says "no solution" or "shortest", it tours them again without merging any. Each state met
 * must behave like the first one that had its key: the same goal test, the same moves at the same costs.
 *
 * The tour leaves each state by each of its moves in turn, which covers a graph much sooner than a
 * random walk does. But it falls into a rhythm that may never try a given run of moves, so now and
 * then it does walk at random.
 */
import { createRandom } from '@kata/core';
import { itemAt } from '@kata/core/toolkit';
import { searchError } from '../problem/errors';
import { costOf, successorsOf, type Problem } from '../problem/problem';
import type { Key, Keys } from './keys';

const MAX_MOVES = 10_000;
/** Each round of the tour ends with random steps. */
const ROUND = { steps: 4096, inTurn: 3072 };
/** The steps to take, besides one for each witness. A false "no solution" is the worse fault. */
const STEPS = { solved: 256, exhausted: 2 * ROUND.steps };

interface Behaviour<State> {
  readonly signature: string;
  readonly moves: readonly { readonly state: State; readonly key: Key }[];
}

export class KeyAudit<State> {
  readonly #problem: Problem<State>;
  readonly #keys: Keys<State>;
  /** The tour keeps to the states that the search has met. */
  readonly #witnesses: ReadonlyMap<Key, State>;
  readonly #visits = new Map<Key, { readonly signature: string; count: number }>();
  readonly #start: { readonly state: State; readonly key: Key };
  readonly #length: number;
  readonly #random = createRandom('audit');
  #steps = 0;
  #here: { readonly state: State; readonly key: Key };

  constructor(problem: Problem<State>, keys: Keys<State>, claim: 'solved' | 'exhausted') {
    this.#problem = problem;
    this.#keys = keys;
    this.#witnesses = new Map(keys.witnesses);
    this.#length = keys.witnesses.size + STEPS[claim];
    this.#start = this.#here = { state: problem.start, key: keys.of(problem.start) };
  }

  /** Takes a step, and says whether any are left. Throws `search-key-needed` on a false twin. */
  step(): boolean {
    const { state, key } = this.#here;
    const { signature, moves } = this.#behaviourOf(state);
    const witness = this.#witnesses.get(key) ?? state;
    const expected = (): string => this.#behaviourOf(witness).signature;
    let visit = this.#visits.get(key);
    if (!visit) {
      visit = { signature: witness === state ? signature : expected(), count: 0 };
      this.#visits.set(key, visit);
    }
    // A witness that differs even from itself has successors with fresh identities, which never merge.
    if (signature !== visit.signature && expected() === visit.signature) {
      throw searchError('search-key-needed');
    }
    const known = moves.filter((move) => this.#witnesses.has(move.key));
    const isInTurn = this.#steps++ % ROUND.steps < ROUND.inTurn;
    if (known.length === 0) this.#here = this.#start;
    else if (isInTurn) this.#here = itemAt(known, visit.count++ % known.length);
    else this.#here = this.#random.pick(known);
    return this.#steps < this.#length;
  }

  #behaviourOf(from: State): Behaviour<State> {
    if (this.#problem.isGoal(from)) return { signature: 'goal', moves: [] };
    const moves = [];
    const marks = [];
    for (const state of successorsOf(this.#problem, from)) {
      const key = this.#keys.of(state);
      moves.push({ state, key });
      marks.push(`${costOf(this.#problem, from, state)} ${String(key)}`);
      if (moves.length > MAX_MOVES) break; // The successors may never end.
    }
    return { signature: marks.sort().join('\n'), moves };
  }
}

/** The whole tour at once, for a walk that believes it has met every state. */
export function auditExhaustion<State>(problem: Problem<State>, keys: Keys<State>): void {
  if (!keys.hasMerged) return;
  const audit = new KeyAudit(problem, keys, 'exhausted');
  while (audit.step());
}
