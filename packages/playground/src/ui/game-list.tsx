import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Games } from '../storage/games';
import { siteMessages } from '../visit/messages';
import { useLanguage } from '../visit/settings';
import { useBroughtIntoView } from './bring-into-view';
import { KeptList, type Kept } from './kept-list';

interface Props<Game> {
  readonly games: Games<Game>;
  /** What comes into view whenever a game is started, opened or resumed. */
  readonly board?: string;
  readonly title?: string;
}

/** A page's games, the latest first, each to resume or to delete. */
export function GameList<Game>({ games, board = '.playfield', title }: Props<Game>): VNode {
  const language = useLanguage();
  const messages = siteMessages[language];
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  // The game that stands in for a deleted one is no result to look at.
  const standIn = useRef(0);
  useBroughtIntoView(board, games.id === standIn.current ? undefined : games.id);

  const items = games.list.map(({ copy, isOnBoard }): Kept => ({
    id: copy.key,
    title: copy.record.title[language],
    detail: dates.format(copy.record.savedAt) + (isOnBoard ? ` · ${messages.onBoard}` : ''),
    isOpen: isOnBoard,
    open: games.resume.bind(games, copy),
    remove() {
      const putBack = games.delete(copy);
      standIn.current = games.id;
      return putBack;
    },
  }));

  return (
    <KeptList class="panel" items={items} verb={messages.resume}>
      <h2>{title ?? messages.games}</h2>
      {items.length === 0 && <p class="muted">{messages.noGames}</p>}
    </KeptList>
  );
}
