import { useLayoutEffect, useState } from 'preact/hooks';
import { bringIntoView } from '../../../ui/bring-into-view';

/** Gives a function that brings the board into view, and focuses a part of it, once it is drawn. */
export function useTableFocus(selector: string): () => void {
  const [requests, setRequests] = useState(0);
  useLayoutEffect(() => {
    if (requests === 0) return;
    document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    bringIntoView('.chess-field');
  }, [requests]);
  return () => {
    setRequests((count) => count + 1);
  };
}
