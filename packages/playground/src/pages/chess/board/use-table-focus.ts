import { useEffect, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../../../visit/settings';

/** Gives a function that brings the board into view, and focuses a part of it, once it is drawn. */
export function useTableFocus(selector: string): () => void {
  const [requests, setRequests] = useState(0);
  useEffect(() => {
    if (requests === 0) return;
    document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    const behavior = prefersReducedMotion() ? 'instant' : 'smooth';
    document.querySelector('.chess-field')?.scrollIntoView({ behavior, block: 'nearest' });
  }, [requests]);
  return () => {
    setRequests((count) => count + 1);
  };
}
