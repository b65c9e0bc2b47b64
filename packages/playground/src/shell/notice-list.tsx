import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { failures } from '../storage/database';
import { deleteUnreadable, unreadableKeys, unreadableText } from '../storage/unreadable';
import { download } from '../ui/download';
import { NoticeBox } from '../ui/notice-box';
import { pageNotice, type Notice } from '../visit/notices';

/** What concerns the whole page, and what is wrong with storage. */
export function NoticeList(): VNode {
  const [failure] = failures.value.values();
  return (
    <div class="notices">
      {pageNotice.value && (
        <NoticeBox notice={pageNotice.value} onClose={() => (pageNotice.value = undefined)} />
      )}
      {failure && <Standing key={failure} subject={failure} noticeOf={failureNotice} />}
      {unreadableKeys.value.map((key) => (
        <Standing key={key} subject={key} noticeOf={unreadableNotice} />
      ))}
    </div>
  );
}

interface Props {
  readonly subject: string;
  readonly noticeOf: (subject: string) => Notice;
}

const dismissed = signal<readonly string[]>([]);

/** Tells of a state of things for as long as it lasts, unless it is dismissed for this visit. */
function Standing({ subject, noticeOf }: Props): VNode | null {
  const notice = useMemo(() => ({ ...noticeOf(subject), isLasting: true }), [subject]);
  if (dismissed.value.includes(subject)) return null;
  return (
    <NoticeBox notice={notice} onClose={() => (dismissed.value = [...dismissed.value, subject])} />
  );
}

const failureNotice = (name: string): Notice => ({
  tone: 'problem',
  text: (messages) =>
    name === 'QuotaExceededError' ? messages.storageFull : messages.storageFailed,
});

function unreadableNotice(key: string): Notice {
  const [, name = ''] = key.split('/');
  const save = async (): Promise<void> => {
    download(`kata-${name}.json`, await unreadableText(key));
  };
  return {
    tone: 'problem',
    text: (messages) => messages.unreadable(name),
    actions: [
      { label: (messages) => messages.download, run: save },
      { label: (messages) => messages.discard, run: () => deleteUnreadable(key) },
    ],
  };
}
