import type { PlayerList } from '@kata/chess/csv';
import { attempt, type Attempt } from '../../../visit/errors';
import { changeClub } from './club-store';

/** Adds those players of a CSV file or a typed list whom the club lacks: all of them or, at a fault, none. */
export async function addPlayerList(text: string): Promise<Attempt<PlayerList>> {
  // Nothing else needs the CSV parser.
  const { addPlayers, parsePlayers } = await import('@kata/chess/csv');
  const read = attempt(() => parsePlayers(text));
  if (read.error) return read;
  const error = await changeClub((club) => addPlayers(club, read.value.players));
  return error ? { error } : read;
}
