import type { Club, ClubGame, Recording } from '@kata/chess/club';
import { useEffect } from 'preact/hooks';
import { attempt, type Attempt } from '../../../visit/errors';
import { changeClub } from '../club/club-store';
import type { LiveGame } from './use-game';

/** What the club knows of a game, or why it cannot rate it. */
export type Rating = Attempt<Recording | null>;

const ratingOf = (game: ClubGame, club: Club): Rating =>
  attempt(() => (game.isRated ? club.findGame(game) : null));

/** The visitor's date. Swedish happens to write it as `2026-03-31`. */
const today = (): string => new Date().toLocaleDateString('sv');

/** Hands a rated game to the club when it ends. Every tab may do so: the club counts it once. */
export function useRating({ game, isSettled }: LiveGame, club: Club): Rating {
  const rating = ratingOf(game, club);
  const isDue = isSettled && game.isRated && game.view.outcome !== null && rating.value === null;
  useEffect(() => {
    const date = today();
    if (isDue) void changeClub((latest) => latest.recordGame(game, { date }));
  }, [isDue, game]);
  return rating;
}
