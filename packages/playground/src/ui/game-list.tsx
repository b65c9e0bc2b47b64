import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Games } from '../storage/games';
import type { Copy } from '../storage/shelf';
import { siteMessages } from '../visit/messages';
import { useLanguage } from '../visit/settings';
import { useBroughtIntoView } from './bring-into-view';
import { useNotice } from './use-notice';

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
  const [notice, tell] = useNotice();
  const panel = useRef<HTMLElement>(null);
  const { list } = games;
  // The game that stands in for a deleted one is no result to look at.
  const standIn = useRef(0);
  useBroughtIntoView(board, games.id === standIn.current ? undefined : games.id);

  /** The button goes with its row, so the focus waits on the panel. */
  function keepFocus(): void {
    panel.current?.focus({ preventScroll: true });
  }

  function resume(copy: Copy): void {
    games.resume(copy);
    keepFocus();
  }

  function remove(copy: Copy): void {
    const putBack = games.delete(copy);
    standIn.current = games.id;
    const run = (): void => {
      putBack();
      tell();
      keepFocus();
    };
    const actions = [{ label: (words: typeof messages) => words.putBack, run }];
    tell({ tone: 'info', text: ({ deleted }) => deleted, actions });
    keepFocus();
  }

  function drawRow({ copy, isOnBoard }: (typeof list)[number]): VNode {
    return (
      <li key={copy.key} aria-current={isOnBoard}>
        <p id={copy.key}>
          <bdi>{copy.record.title[language]}</bdi>
          <small class="muted">
            {dates.format(copy.record.savedAt)} {isOnBoard && `· ${messages.onBoard}`}
          </small>
        </p>
        {!isOnBoard && (
          <button aria-describedby={copy.key} onClick={resume.bind(null, copy)}>
            {messages.resume}
          </button>
        )}
        <button class="quiet" aria-describedby={copy.key} onClick={remove.bind(null, copy)}>
          {messages.discard}
        </button>
      </li>
    );
  }

  return (
    <section ref={panel} class="panel game-list" tabIndex={-1}>
      <h2>{title ?? messages.games}</h2>
      {list.length > 0 ? <ul>{list.map(drawRow)}</ul> : <p class="muted">{messages.noGames}</p>}
      {notice}
    </section>
  );
}
