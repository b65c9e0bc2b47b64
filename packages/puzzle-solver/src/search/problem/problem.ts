import { checkBoolean, checkFunction, checkObject, showValue } from '@kata/core/toolkit';
import type { JeuPuzzle } from './jeu-puzzle';
import { searchError } from './errors';

/** A puzzle, as plain functions over a state of any type. They must never change a state. */
export interface Problem<State> {
  readonly start: State;
  readonly isGoal: (state: State) => boolean;
  /** The states that are one move away. */
  readonly successors: (state: State) => Iterable<State>;
  /**
   * A lower bound on the cost left to a goal; `Infinity` marks a dead end. If it ever overshoots,
   * the path may not be the cheapest.
   */
  readonly heuristic?: (state: State) => number;
  /** 1 by default. Never negative; `Infinity` forbids the move. */
  readonly cost?: (from: State, to: State) => number;
  /**
   * Names a state: two states have the same key exactly when they are the same. Strings and numbers
   * are their own keys. Other states are by default compared field by field, which is slower.
   */
  readonly key?: (state: State) => string | number;
  /** True when no state can be reached in two ways. No key is then needed, and none is kept. */
  readonly isTree?: boolean;
}

/** A problem, or a puzzle of the course: whatever `search` takes. */
export type Searchable<State> = Problem<State> | PuzzleOf<State>;

/** A `JeuPuzzle`, in a form that puts no constraint on `State`. */
export interface PuzzleOf<State> {
  estGagnant(): boolean;
  genererFils(): readonly State[];
}

/** Checks a problem, or describes a `JeuPuzzle` as one. A walk may go without a goal. */
export function toProblem<State>(input: unknown, { needsGoal = true } = {}): Problem<State> {
  const fields = checkObject(input, 'problem');
  if ('genererFils' in fields || 'estGagnant' in fields) {
    return problemOfPuzzle(input as never) as unknown as Problem<State>;
  }
  if (fields.start === undefined) throw searchError('search-no-start');
  if (needsGoal) checkFunction(fields.isGoal, 'problem.isGoal');
  checkFunction(fields.successors, 'problem.successors');
  checkOptionalMethods(fields, 'problem', ['heuristic', 'cost', 'key']);
  checkBoolean(fields.isTree ?? false, 'problem.isTree');
  // Not a copy: its functions are called as its methods, so it may be an instance of a class.
  return input as Problem<State>;
}

function checkOptionalMethods(
  fields: Readonly<Record<string, unknown>>,
  owner: string,
  names: readonly string[],
): void {
  for (const name of names) {
    if (fields[name] !== undefined) checkFunction(fields[name], `${owner}.${name}`);
  }
}

export function problemOfPuzzle<T extends JeuPuzzle<T>>(start: T): Problem<T> {
  const methods = checkObject(start, 'puzzle');
  checkFunction(methods.estGagnant, 'puzzle.estGagnant');
  checkFunction(methods.genererFils, 'puzzle.genererFils');
  checkOptionalMethods(methods, 'puzzle', ['cle', 'estimer', 'estUnArbre']);
  return {
    start,
    isGoal: (puzzle) => puzzle.estGagnant(),
    successors: (puzzle) => puzzle.genererFils(),
    heuristic: start.estimer ? (puzzle) => puzzle.estimer?.() ?? 0 : undefined,
    key: start.cle ? (puzzle) => puzzle.cle?.() as string | number : undefined,
    isTree: start.estUnArbre?.() ?? false,
  };
}

// What the caller's functions return is checked each time, since any state may be the faulty one.

export function successorsOf<State>(problem: Problem<State>, state: State): Iterable<State> {
  const next: unknown = problem.successors(state);
  if (Array.isArray(next) || (typeof next === 'object' && next && Symbol.iterator in next)) {
    return next as Iterable<State>;
  }
  throw searchError('search-bad-successors', { value: showValue(next) });
}

export function costOf<State>(problem: Problem<State>, from: State, to: State): number {
  if (!problem.cost) return 1;
  const value: unknown = problem.cost(from, to);
  if (typeof value === 'number' && value >= 0) return value;
  throw searchError('search-bad-cost', { value: showValue(value) });
}

export function estimateOf<State>(problem: Problem<State>, state: State): number {
  if (!problem.heuristic) return 0;
  const value: unknown = problem.heuristic(state);
  if (typeof value === 'number' && value >= 0) return value;
  throw searchError('search-bad-estimate', { value: showValue(value) });
}
