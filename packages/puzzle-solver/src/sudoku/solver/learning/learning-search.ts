// The search for grids of any size. Plain backtracking drowns in a half-filled 25×25, because it
// meets the same dead end again under every unrelated guess. This one learns a clause from each
// dead end, jumps back to the guess at fault, and often starts again from what it has learnt.
//
// To count, it reverses the last guess after each solution and never jumps back past a reversed
// guess (the "floor"), so no solution is met twice and none has to be remembered.

import { itemAt, type Budget, type Work } from '@kata/core/toolkit';
import type { SearchJob, SudokuProgress } from '../../search-job';
import { ActivityQueue } from './activity-queue';
import { ConflictAnalyser } from './conflict-analyser';
import { listPlacements, type Placements } from './placements';
import { Propagator } from './propagator';
import { made, NO_REASON, OPEN, opposite, TRUE, type Trail } from './trail';

const CONFLICTS_PER_RESTART = 100;
const CONFLICTS_PER_FORGETTING = 2000;
/** Guesses and dead ends: a few milliseconds on a hard 25×25. */
const STEPS_PER_REPORT = 256;

export function* searchWithLearning(job: SearchJob): Work<SudokuProgress, number> {
  const { cells, solution, limit, budget } = job;
  const placements = listPlacements(cells);
  if (!placements?.groups.every((group) => group.length > 0)) return 0;
  const search = new LearningSearch(placements, budget);
  let count = 0;
  for (let outcome = search.advance(); outcome !== 'exhausted'; outcome = search.advance()) {
    if (outcome === 'paused') {
      yield { nodes: budget.nodes };
      continue;
    }
    if (++count === 1) solution.set(search.fill(cells));
    if (count >= limit || !search.reverseLastGuess()) break;
  }
  return count;
}

class LearningSearch {
  readonly #placements: Placements;
  readonly #budget: Budget;
  readonly #propagator: Propagator;
  readonly #trail: Trail;
  readonly #queue: ActivityQueue;
  readonly #analyser: ConflictAnalyser;
  #floor = 0;
  #conflicts = 0;

  constructor(placements: Placements, budget: Budget) {
    this.#placements = placements;
    this.#budget = budget;
    this.#propagator = new Propagator(placements);
    this.#trail = this.#propagator.trail;
    this.#queue = new ActivityQueue(placements.cellOf.length);
    this.#analyser = new ConflictAnalyser(this.#trail, this.#propagator.clauses, this.#queue);
  }

  /** Searches for a while. A solution is left on the trail. */
  advance(): 'solved' | 'exhausted' | 'paused' {
    const trail = this.#trail;
    for (let step = 0; step < STEPS_PER_REPORT; step++) {
      const conflict = this.#propagator.propagate();
      if (!conflict && trail.length === trail.literals.length) return 'solved';
      if (!conflict) this.#guess();
      else if (trail.level > this.#floor) this.#learn(conflict);
      else if (!this.reverseLastGuess()) return 'exhausted';
    }
    return 'paused';
  }

  /** Moves on from a guess whose solutions have all been seen. False when no guess is left. */
  reverseLastGuess(): boolean {
    const trail = this.#trail;
    if (trail.level === 0) return false;
    const guess = trail.literals[trail.startOf(trail.level)] ?? 0;
    this.#floor = trail.level - 1;
    trail.rewind(this.#floor, this.#queue);
    trail.push(opposite(guess), NO_REASON);
    return true;
  }

  /** A copy of the grid with the placements made so far. */
  fill(cells: Uint8Array): Uint8Array {
    const { cellOf, digitOf } = this.#placements;
    const filled = cells.slice();
    for (const [placement, cell] of cellOf.entries()) {
      if (this.#trail.values[made(placement)] === TRUE) filled[cell] = itemAt(digitOf, placement);
    }
    return filled;
  }

  #guess(): void {
    if (!this.#budget.spend()) throw this.#budget.toError();
    let placement = this.#queue.take();
    while (this.#trail.values[made(placement)] !== OPEN) placement = this.#queue.take();
    this.#trail.guess(made(placement));
  }

  #learn(conflict: ArrayLike<number>): void {
    const { clauses } = this.#propagator;
    const { literals, level, glue } = this.#analyser.analyse(conflict);
    this.#trail.rewind(Math.max(level, this.#floor), this.#queue);
    const reason = literals.length > 1 ? clauses.add(literals, glue) : NO_REASON;
    this.#trail.push(itemAt(literals, 0), reason);
    this.#queue.decay();
    this.#conflicts++;
    if (this.#conflicts % CONFLICTS_PER_RESTART === 0) this.#trail.rewind(this.#floor, this.#queue);
    if (this.#conflicts % CONFLICTS_PER_FORGETTING === 0) clauses.forget();
  }
}
