import { useLayoutEffect } from 'preact/hooks';

/** Hears the keys wherever the focus is, but for those that a field or a board has a use for. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isInField = (event.target as Element).matches('input, select, textarea');
      if (!isInField && !event.defaultPrevented) onKey(event);
    };
    addEventListener('keydown', listener);
    return () => {
      removeEventListener('keydown', listener);
    };
  });
}
