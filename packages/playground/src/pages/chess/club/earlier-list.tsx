import type { Club } from '@kata/chess/club';
import type { VNode } from 'preact';
import { KeptList, type Kept } from '../../../ui/kept-list';
import { useWords } from '../words/messages';
import { dropClub, earlierClubs, keepClub } from './earlier-clubs';

const NAMES_SHOWN = 3;

/** The earlier clubs, each to reopen or to delete. */
export function EarlierList({ onOpen }: { onOpen: (club: Club) => void }): VNode {
  const { page } = useWords();
  const items = earlierClubs.value.map((club, index, clubs): Kept => {
    const names = club.players({ includeRetired: true }).map(({ name }) => name);
    return {
      id: `chess-earlier-${index}-of-${clubs.length}`,
      title: names.slice(0, NAMES_SHOWN).join(', '),
      detail: page.clubSize(names.length, club.results().length),
      open: onOpen.bind(null, club),
      remove() {
        void dropClub(club);
        return () => keepClub(club);
      },
    };
  });
  return (
    <KeptList items={items} verb={page.reopen}>
      {items.length > 0 && <h3>{page.earlierClubs}</h3>}
    </KeptList>
  );
}
