import type { Club } from '@kata/chess/club';
import type { VNode } from 'preact';
import { useNotice } from '../../../ui/use-notice';
import { siteMessages, type SiteMessages } from '../../../visit/messages';
import { useMessages } from '../../../visit/settings';
import { useWords } from '../words/messages';
import { dropClub, earlierClubs, keepClub } from './earlier-clubs';

const NAMES_SHOWN = 3;

/** The earlier clubs, each to reopen or to delete. */
export function EarlierList({ onOpen }: { onOpen: (club: Club) => void }): VNode {
  const { page } = useWords();
  const site = useMessages(siteMessages);
  const [notice, tell] = useNotice();
  const clubs = earlierClubs.value;

  function remove(club: Club): void {
    void dropClub(club);
    const run = (): Promise<void> => keepClub(club).then(tell.bind(null, undefined));
    const actions = [{ label: ({ putBack }: SiteMessages) => putBack, run }];
    tell({ tone: 'info', text: ({ deleted }) => deleted, actions });
  }

  function drawRow(club: Club, index: number): VNode {
    const names = club.players({ includeRetired: true }).map(({ name }) => name);
    const id = `chess-earlier-${index}`;
    return (
      <li key={`${index} of ${clubs.length}`}>
        <p id={id}>
          <bdi>{names.slice(0, NAMES_SHOWN).join(', ')}</bdi>
          <small class="muted">{page.clubSize(names.length, club.results().length)}</small>
        </p>
        <button aria-describedby={id} onClick={onOpen.bind(null, club)}>
          {page.reopen}
        </button>
        <button class="quiet" aria-describedby={id} onClick={remove.bind(null, club)}>
          {site.discard}
        </button>
      </li>
    );
  }

  return (
    <>
      {clubs.length > 0 && (
        <section class="game-list" aria-label={page.earlierClubs}>
          <h3>{page.earlierClubs}</h3>
          <ul>{clubs.map(drawRow)}</ul>
        </section>
      )}
      {notice}
    </>
  );
}
