import { checkObject, runSync } from '@kata/core/toolkit';
import { Effort } from './strategies/effort';
import { audit } from './keys/audit';
import { LIMIT_NAMES, type SearchLimits } from './problem/limits';
import { toProblem, type Problem, type PuzzleOf } from './problem/problem';
import { BlindExplorer } from './strategies/blind';

export interface Reached<State> {
  readonly state: State;
  /** The fewest moves from the start. */
  readonly depth: number;
}

/**
 * Every state that can be reached, once each, nearest first. It is lazy, goes on past goals, and
 * remembers all that it has given. It has the limits of `search`, and throws `limit-reached` at one.
 */
export function reachableStates<State>(
  problem: (Omit<Problem<State>, 'isGoal'> & Partial<Problem<State>>) | PuzzleOf<State>,
  limits: SearchLimits = {},
): Generator<Reached<State>, void, undefined> {
  checkObject(limits, 'options', LIMIT_NAMES);
  return walk(new Effort(withoutGoal(toProblem<State>(problem, { needsGoal: false })), limits));
}

function withoutGoal<State>(problem: Problem<State>): Problem<State> {
  return {
    start: problem.start,
    isGoal: () => false,
    successors: problem.successors.bind(problem),
    cost: problem.cost?.bind(problem),
    key: problem.key?.bind(problem),
    isTree: problem.isTree,
  };
}

function* walk<State>(effort: Effort<State>): Generator<Reached<State>, void, undefined> {
  const explorer = new BlindExplorer(effort, 'queue');
  const { tree } = explorer;
  // A search may meet a state twice and still be right. A count may not.
  effort.keys.refuseNewIdentities();
  yield { state: tree.stateAt(0), depth: 0 };
  for (let depth = 1, given = 1; explorer.frontier > 0; depth++) {
    for (let parents = explorer.frontier; parents > 0; parents--) {
      const ending = explorer.step();
      for (; given < tree.size; given++) yield { state: tree.stateAt(given), depth };
      if (ending === 'stopped') throw effort.toError();
    }
  }
  runSync(audit(effort.problem, effort.keys));
}
