import { Club, eloSystem, formatClub, houseSystem } from '@kata/chess/club';
import { createRandom } from '@kata/core';
import { itemAt } from '@kata/core/toolkit';

const RATINGS = { 'Ada (demo)': 1820, 'Bo (demo)': 1610, 'Cléo (demo)': 1480, 'Dev (demo)': 1270 };
const GAMES = 18;

export const isSample = (name: string): boolean => Object.hasOwn(RATINGS, name);

/** Whether a club holds anything of the visitor's. */
export const isVisitors = (club: Club): boolean =>
  club.save().players.length > 0 && formatClub(club) !== formatClub(sampleClub());

/** Whether all of a player's results, if there are any, were made up for the first visit. */
export function isDeletable(club: Club, name: string): boolean {
  const { results } = club.save();
  return club.results(name).every(({ number }) => {
    const { white, black, gameId, date } = itemAt(results, number - 1);
    return isSample(white) && isSample(black) && (gameId ?? date) === undefined;
  });
}

/** A sample's made-up results go with it. The club refuses to delete a player who has others. */
export function deletePlayer(club: Club, name: string): void {
  if (isDeletable(club, name)) for (const { number } of club.results(name)) club.takeBack(number);
  club.removePlayer(name);
}

/** The club of a first visit: always the same, with enough results to fill a chart. */
export function sampleClub(): Club {
  // Under the house system, so many games would leave the ratings in a heap.
  const club = new Club({ system: eloSystem });
  const random = createRandom('sample club');
  for (const [name, rating] of Object.entries(RATINGS)) club.addPlayer(name, { rating });
  for (let game = 0; game < GAMES; game++) {
    const names = random.shuffle(Object.keys(RATINGS));
    const result = random.pick(['1-0', '1-0', '0-1', '0-1', '1/2-1/2'] as const);
    club.record(itemAt(names, 0), itemAt(names, 1), result);
  }
  club.setSystem(houseSystem);
  return club;
}
