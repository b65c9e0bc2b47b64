import { ClubGame, type Club, type ClubResult, type Recording } from '@kata/chess/club';
import type { ErrorData } from '@kata/core';
import { useEffect, useMemo } from 'preact/hooks';
import { attempt } from '../../../visit/errors';
import { today } from '../../../visit/today';
import { changeClub } from '../club/club-store';
import { games } from './games';
import type { Session } from './session';

/** What the club knows of a game. It knows nothing of an unrated one. */
export interface Rating {
  readonly players?: ReturnType<Club['playersOf']>;
  readonly recording?: Recording | null;
  /** The recorded result, if it came from these very moves and not from another copy of the game. */
  readonly result?: ClubResult;
  /** Why the club cannot rate it. */
  readonly error?: ErrorData;
  /** For a finished game that is rated only on request. */
  readonly question?: { readonly reason: 'noMoves' | 'otherClub'; readonly rate: () => void };
}

function ratingOf(game: ClubGame, club: Club): Rating {
  const recording = club.findGame(game);
  if (recording?.status === 'taken-back') return { recording };
  const { moves, reason } = recording?.result.scoresheet ?? {};
  const isOwn =
    reason === game.view.outcome?.reason && moves === game.history.map(({ san }) => san).join(' ');
  return {
    recording,
    players: club.playersOf(game),
    result: isOwn ? recording?.result : undefined,
  };
}

/** Hands a rated game to the club when it ends. Every tab may do so: the club counts it once. */
export function useRating(session: Session, club: Club): Rating {
  const { table, file, wasRated } = session;
  const game = useMemo(() => (table.isRated ? ClubGame.load(file) : null), [file]);
  const { value: rating, error } = attempt((): Rating => (game ? ratingOf(game, club) : {}));
  const isDue = table.match.isOver && rating?.recording === null;
  const reason = wasRated ? 'otherClub' : !game?.view.lastMove && 'noMoves';
  const { isSettled } = games;

  function rate(): void {
    const date = today();
    if (game) void changeClub((latest) => latest.recordGame(game, { date }));
  }

  useEffect(() => {
    if (!isSettled || games.value !== session) return;
    if (isDue && !reason) rate();
    if (rating?.recording && !wasRated)
      games.set({ ...session, wasRated: true }, { isAutomatic: true });
  }, [isSettled, isDue, session]);

  return { ...rating, error, ...(isDue && reason && { question: { reason, rate } }) };
}
