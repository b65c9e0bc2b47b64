export type { ExerciseName, ExerciseResult } from './exercises/definitions';
export {
  listExercises,
  parseExerciseArguments,
  runExercise,
  type Exercise,
  type ExerciseParameter,
} from './exercises/exercises';
export { floorAverage } from './lists/floor-average';
export { indexFarthestFromZero } from './lists/index-farthest-from-zero';
export { maxAdjacentProduct } from './lists/max-adjacent-product';
export { smallestNumberFromDigits } from './lists/smallest-number-from-digits';
export { sumOfSquares } from './lists/sum-of-squares';
export { canMakeChange, type Coins } from './numbers/can-make-change';
export { fibonacci } from './numbers/fibonacci';
export { isEligibleSuitor, type Suitor } from './numbers/is-eligible-suitor';
export { largestNumberAfterCommas } from './text/largest-number-after-commas';
export { maskText } from './text/mask-text';
export { toMajorityCase } from './text/to-majority-case';
