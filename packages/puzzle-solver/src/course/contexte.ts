import type { AbortOptions, ProgressOptions } from '@kata/core';
import { checkObject, checkOneOf, checkWorkOptions } from '@kata/core/toolkit';
import { defineWork, runAsync, runSync, type Work } from '@kata/core/toolkit';
import { Effort } from '../search/strategies/effort';
import { explore } from '../search/explore';
import type { SearchLimits } from '../search/problem/limits';
import { problemOfPuzzle, type Problem } from '../search/problem/problem';
import type { JeuPuzzle } from '../search/problem/jeu-puzzle';

/** The sizes of the course's two collections. In a tree, `dejaVus` stays at 0. */
export interface ContexteProgress {
  readonly frontiere: number;
  readonly dejaVus: number;
}

export interface ContexteOptions extends SearchLimits, ProgressOptions<ContexteProgress> {
  /** A queue (`file`, the default) gives a shortest solution; a stack (`pile`) gives any. */
  readonly frontiere?: 'file' | 'pile';
}

const OPTIONS = ['frontiere', 'maxNodes', 'timeLimitMs', 'maxMemoryBytes'];

const solving = /* @__PURE__ */ defineWork({ options: OPTIONS }, solve);

/** Solves any `JeuPuzzle` by trying every state, as `search` does with `bfs` or `dfs`. */
export class Contexte<T extends JeuPuzzle<T>> {
  readonly #problem: Problem<T>;
  readonly #options: ContexteOptions;
  #solution: readonly T[] | undefined;

  constructor(puzzle: T | JeuPuzzle<T>, options: ContexteOptions = {}) {
    this.#problem = problemOfPuzzle(puzzle as T);
    checkWorkOptions(options, [...OPTIONS, 'onProgress']);
    strategyOf(options);
    this.#options = { ...options };
  }

  /**
   * Searches, and returns what `getSolution` will. Throws `limit-reached` rather than pass off a
   * search that gave up as one with no solution. These options override the constructor's.
   */
  resoudre(options: ContexteOptions = {}): T[] {
    return runSync(this.#solving(options));
  }

  /** `resoudre`, sharing the thread. An abort rejects with the signal's reason. */
  resoudreAsync(options: ContexteOptions & AbortOptions = {}): Promise<T[]> {
    return runAsync(this.#solving(options));
  }

  /** The states from the first to a winning one. Empty when there is none, and before `resoudre`. */
  getSolution(): T[] {
    return [...(this.#solution ?? [])];
  }

  /** The states of the solution, with a blank line between them. */
  toString(): string {
    if (!this.#solution) return 'Not solved yet.';
    return this.#solution.length === 0 ? 'No solution.' : this.#solution.map(show).join('\n\n');
  }

  *#solving(options: ContexteOptions): Work<ContexteProgress, T[]> {
    const settings = { ...this.#options, ...checkObject(options, 'options') };
    this.#solution = yield* solving(this.#problem, settings);
    return this.getSolution();
  }
}

function* solve<T>(
  problem: Problem<T>,
  options: ContexteOptions,
): Work<ContexteProgress, readonly T[]> {
  // An abort must throw its own reason, so the search itself is not shown the signal.
  const effort = new Effort(problem, { ...options, signal: undefined });
  const work = explore(effort, strategyOf(options));
  let step = work.next();
  for (; !step.done; step = work.next()) {
    const { frontier, stored } = step.value;
    yield { frontiere: frontier, dejaVus: problem.isTree ? 0 : stored };
  }
  if (step.value.status === 'stopped') throw effort.toError();
  return step.value.status === 'solved' ? step.value.path : [];
}

function strategyOf({ frontiere = 'file' }: ContexteOptions): 'bfs' | 'dfs' {
  return checkOneOf(frontiere, 'frontiere', ['file', 'pile']) === 'file' ? 'bfs' : 'dfs';
}

/** A puzzle's own `toString`, or failing that its fields. */
function show(puzzle: { toString(): string }): string {
  const text = String(puzzle);
  try {
    return text === '[object Object]' ? JSON.stringify(puzzle) : text;
  } catch {
    return text;
  }
}
