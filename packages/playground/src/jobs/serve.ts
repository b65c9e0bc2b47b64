import { KataError, type ErrorData } from '@kata/core';

export interface JobProgress {
  readonly done: number;
  readonly total?: number;
}

/** What a worker can do. Inputs and results cross a thread, so they are plain data. */
export type Jobs = Readonly<
  Record<string, (input: never, report: (progress: JobProgress) => void) => unknown>
>;

export interface JobRequest {
  readonly name: string;
  readonly input: unknown;
}

export type JobReply =
  | { readonly type: 'progress'; readonly progress: JobProgress }
  | { readonly type: 'done'; readonly value: unknown }
  | { readonly type: 'refused'; readonly error: ErrorData };

const REPORT_MS = 80;

/** The last line of a page's `worker.ts`. Cancelling a job ends its worker. */
export function serve(jobs: Jobs): void {
  const reply = (message: JobReply): void => {
    postMessage(message);
  };
  let nextReport = 0;
  const report = ({ done, total }: JobProgress): void => {
    if (performance.now() < nextReport) return;
    nextReport = performance.now() + REPORT_MS;
    reply({ type: 'progress', progress: { done, total } });
  };
  const run = async ({ name, input }: JobRequest): Promise<void> => {
    try {
      reply({ type: 'done', value: await jobs[name]?.(input as never, report) });
    } catch (error) {
      if (error instanceof KataError) reply({ type: 'refused', error: error.toJSON() });
      // Unlike a rejection, this reaches the page.
      else reportError(error);
    }
  };
  addEventListener('message', ({ data }: MessageEvent<JobRequest>) => void run(data));
}
