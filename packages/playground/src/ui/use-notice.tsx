import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Notice } from '../visit/notices';
import { NoticeBox } from './notice-box';

/** A control's own notice, to draw just after it, and the function that sets or clears it. */
export function useNotice(): readonly [VNode | undefined, (notice?: Notice) => void] {
  const [notice, tell] = useState<Notice>();
  return [notice && <NoticeBox notice={notice} onClose={tell.bind(null, undefined)} />, tell];
}
