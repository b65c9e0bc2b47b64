import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { siteMessages } from '../visit/messages';
import { useMessages } from '../visit/settings';
import type { JobRunner } from './use-worker';

interface Props {
  readonly runner: Pick<JobRunner, 'current' | 'cancel'>;
  readonly label?: string;
}

/** A progress bar with a button to cancel, while a job runs. It fades in late, so quick jobs do not flash. */
export function Busy({ runner, label }: Props): VNode | null {
  const messages = useMessages(siteMessages);
  const job = runner.current.value;
  // The button goes with the job, so the focus returns to where it was when the job began.
  const opener = useMemo(() => document.activeElement, [job === null]);
  if (!job) return null;
  const { done, total } = job.progress ?? {};
  return (
    <div class="busy">
      <label class="field">
        {label ?? messages.working}
        {total ? <progress key="known" value={done} max={total} /> : <progress key="unknown" />}
      </label>
      <button
        onClick={() => {
          if (opener instanceof HTMLElement) opener.focus();
          runner.cancel();
        }}
      >
        {messages.cancel}
      </button>
    </div>
  );
}
