import { parseExerciseArguments, runExercise, type ExerciseName } from '@kata/basics';
import { serve } from '../../jobs/serve';
import { withinBigintCap } from './errors';

interface Call {
  readonly name: ExerciseName;
  readonly texts: readonly string[];
}

export interface Answer {
  readonly text: string;
  readonly type: string;
}

/** The first numbers that a field was read as, and how many there are. */
export interface Reading {
  readonly numbers: readonly number[];
  readonly count: number;
}

const MAX_LISTED = 12;

export const jobs = {
  read: ({ name, texts }: Call): Reading[] =>
    parseExerciseArguments(name, texts).map((value) => {
      const numbers = typeof value === 'string' ? [] : [value].flat();
      return { numbers: numbers.slice(0, MAX_LISTED), count: numbers.length };
    }),

  /** The result is written out here too, since printing a huge bigint takes seconds. */
  run: ({ name, texts }: Call): Answer =>
    withinBigintCap(() => {
      const result = runExercise(name, texts);
      return { text: String(result), type: typeof result };
    }),
};

serve(jobs);
