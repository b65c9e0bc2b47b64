import { useLayoutEffect, useState } from 'preact/hooks';
import { useWorker, type JobRunner } from '../../../jobs/use-worker';
import type { Attempt } from '../../../visit/errors';
import type { Review } from './read-review';
import { reviews } from './reviews';
import type { jobs } from './worker';

export interface Reading {
  readonly runner: JobRunner<typeof jobs>;
  /** The last one stays while the next is read, and goes if that is cancelled. */
  readonly outcome: Attempt<Review> | null;
}

const createWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Reads the stored PGN in a worker, while it is shown. */
export function useReview(isShown: boolean): Reading {
  const stored = reviews.value;
  const runner = useWorker<typeof jobs>(createWorker);
  const [outcome, setOutcome] = useState<Attempt<Review> | null>(null);
  useLayoutEffect(() => {
    if (!isShown) runner.cancel();
    else
      void runner.run('readReview', stored).then((next) => {
        if (!runner.isBusy) setOutcome(next);
      });
  }, [isShown, stored]);
  return { runner, outcome };
}
