import { Club, formatClub } from '@kata/chess/club';
import * as v from 'valibot';
import { failures } from '../../../storage/database';
import { Store } from '../../../storage/store';
import { clubStore } from './club-store';
import { isVisitors } from './sample-club';

const KEY = 'chess-earlier-clubs';

/** The clubs that another has taken the place of, the latest first. */
export const earlierClubs = new Store<readonly Club[]>({
  key: KEY,
  version: 1,
  initial: () => [],
  read: (data) => v.parse(v.array(v.unknown()), data).map((saved) => Club.load(saved)),
  write: (clubs) => clubs.map((club) => club.save()),
});

const without = (clubs: readonly Club[], club: Club): Club[] =>
  clubs.filter((other) => formatClub(other) !== formatClub(club));

export const keepClub = (club: Club): Promise<void> =>
  earlierClubs.update((clubs) => [club, ...without(clubs, club)]);

export const dropClub = (club: Club): Promise<void> =>
  earlierClubs.update((clubs) => without(clubs, club));

/** Puts a club in the place of the present one, once that is kept. With no room for it, nothing changes. */
export async function openClub(incoming: Club): Promise<void> {
  if (isVisitors(clubStore.value)) await keepClub(clubStore.value);
  if (failures.value.get(KEY) === 'QuotaExceededError') return;
  await clubStore.update(() => incoming);
  if (failures.value.size === 0) await dropClub(incoming);
}
