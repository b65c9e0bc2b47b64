import type { ClubGame } from '@kata/chess/club';
import type { ErrorData } from '@kata/core';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { attempt } from '../../../visit/errors';
import { gameOf, gameStore, isSameSession, sessionOf, type Session } from './session';

export interface LiveGame {
  readonly session: Session;
  /** To be read only: `change` is given a copy. */
  readonly game: ClubGame;
  /** Whether storage has had its say on the last change. Until then, another tab's may prevail. */
  readonly isSettled: boolean;
  readonly isPaused: boolean;
  /** Why the last change was refused, if it was. */
  readonly refusal: ErrorData | null;
  /** Any change ends a pause. */
  readonly change: (act: (game: ClubGame, now: number) => unknown) => void;
  readonly setPaused: (isPaused: boolean) => void;
  readonly replace: (session: Session) => void;
}

const FLAG_CHECK_MS = 100;

const isOutOfTime = (game: ClubGame): boolean =>
  !game.view.outcome && game.remainingMs(Date.now())?.[game.view.turn] === 0;

/** A change shows at once, and is stored unless another tab has changed the game meanwhile. */
export function useGame(): LiveGame {
  const stored = gameStore.value;
  const [pending, setPending] = useState<Session | null>(null);
  const [refused, setRefused] = useState<{ at: Session; error: ErrorData } | null>(null);
  const session = pending ?? stored;
  const game = useMemo(() => gameOf(session), [session]);

  function commit(next: Session, isFollowed = (now: Session) => isSameSession(now, session)): void {
    setPending(next);
    setRefused(null);
    void gameStore
      .update((current) => (isFollowed(current) ? next : current))
      .finally(() => {
        setPending((latest) => (latest === next ? null : latest));
      });
  }

  function change(act: (game: ClubGame, now: number) => unknown): void {
    const [copy, now] = [gameOf(session), Date.now()];
    const { error } = attempt(() => act(copy, now));
    if (error) setRefused({ at: session, error });
    else commit(sessionOf(copy, now));
  }

  // Nobody loses on time while the page is closed: the game waits, as it was at its last move.
  useLayoutEffect(() => {
    if (isOutOfTime(game)) commit({ ...session, runningSince: null });
  }, []);

  useEffect(() => {
    if (!game.timeControl || game.view.outcome) return;
    const timer = setInterval(() => {
      if (isOutOfTime(game)) change((copy, now) => copy.checkFlag(now));
    }, FLAG_CHECK_MS);
    return () => {
      clearInterval(timer);
    };
  }, [game]);

  return {
    session,
    game,
    isSettled: pending === null,
    isPaused: session.runningSince === null && !game.view.outcome,
    refusal: refused && isSameSession(refused.at, session) ? refused.error : null,
    change,
    setPaused(isPaused) {
      commit({ ...sessionOf(game), ...(isPaused && { runningSince: null }) });
    },
    replace(next) {
      commit(next, () => true);
    },
  };
}
