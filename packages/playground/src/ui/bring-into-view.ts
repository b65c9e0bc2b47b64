import { useLayoutEffect, useRef } from 'preact/hooks';

/** Scrolls just enough to show an element, or a selector's: its top, if it is taller than the window. */
export function bringIntoView(target: Element | string | null): void {
  const element = typeof target === 'string' ? document.querySelector(target) : target;
  const isTall = element !== null && element.clientHeight > innerHeight;
  element?.scrollIntoView({ block: isTall ? 'start' : 'nearest' });
}

/** Brings what a selector names into view once it is drawn, each time that `result` is a new one. */
export function useBroughtIntoView(selector: string, result: unknown): void {
  const first = useRef(result);
  useLayoutEffect(() => {
    if (result !== undefined && result !== first.current) bringIntoView(selector);
  }, [result]);
}
