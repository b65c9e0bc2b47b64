import { useLayoutEffect } from 'preact/hooks';
import type { Store } from '../storage/store';
import { useShareLink } from '../visit/share-link';
import type { Game } from './game';

/** The game of a loaded store, or the one that a share link deals. */
export function useGame<Kept extends Game>(
  store: Store<Kept>,
  openLink: (query: URLSearchParams) => Kept,
): Kept {
  useShareLink((query) => {
    store.set(openLink(query));
  });
  // A first visit's deal is kept too, or a reload would deal again.
  useLayoutEffect(() => {
    if (!store.value.match.canUndo) store.set(store.value);
  }, [store]);
  return store.value;
}

/** A link's number, for a library to check. What is not digits stays text, to be quoted in the refusal. */
export function numberIn(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name) ?? undefined;
  return text !== undefined && /^\d+$/.test(text) ? Number(text) : (text as never);
}
