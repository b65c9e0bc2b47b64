import type { ChessMove } from '@kata/chess';
import type { ErrorData } from '@kata/core';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useBots, type Bots } from '../../../games/use-bots';
import { useStateFor } from '../../../ui/use-state-for';
import { attempt } from '../../../visit/errors';
import { games } from './games';
import { goOn, isClockRunning, isOutOfTime, pause, type Session } from './session';

type Change = (session: Session) => Session;

export interface LiveGame {
  readonly session: Session;
  readonly isPaused: boolean;
  readonly engine: Bots<ChessMove>;
  /** Why the last change was refused, if it was. */
  readonly refusal: ErrorData | undefined;
  readonly change: (change: Change) => void;
}

const FLAG_CHECK_MS = 100;
/** A reply that comes at once is easily missed. */
const COURTESY_MS = 300;

const createWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** A change that no person asked for, to the game on the board, if it calls for one. */
function changeIf(isDue: (session: Session) => boolean, change: Change): void {
  if (isDue(games.value)) games.set(change(games.value), { isAutomatic: true });
}

/** The game on the board, with its engine and its clock. Both stop when the board is no longer drawn. */
export function useGame(): LiveGame {
  const session = games.value;
  const { table, runningSince } = session;
  const isPaused = runningSince === null && !table.match.isOver;
  const [refusal, setRefusal] = useStateFor<ErrorData>(session);
  const [hasWaited = table.clocks.length > 0, setWaited] = useStateFor<boolean>(session);
  const engine = useBots(table, {
    createWorker,
    isReady: !isPaused && hasWaited,
    onPlayed() {
      changeIf((shown) => shown.table === table, goOn);
    },
  });

  useEffect(() => {
    const timer = setTimeout(setWaited, COURTESY_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, [session]);

  // An engine that cannot think must not lose on time for it.
  useLayoutEffect(() => {
    changeIf(() => engine.isPaused, pause);
    engine.setPaused(false);
  }, [engine.isPaused]);

  useLayoutEffect(watchClock, []);

  function change(act: Change): void {
    const { value, error } = attempt(() => act(session));
    if (error) setRefusal(error);
    else games.set(value);
  }

  return { session, isPaused, engine, refusal, change };
}

/** Lets flags fall, until the function that it gives is called. */
function watchClock(): () => void {
  changeIf(isOutOfTime, pause);
  const timer = setInterval(() => {
    changeIf(({ table }) => table.checkClock().length > 0, goOn);
  }, FLAG_CHECK_MS);
  // A reload goes on from this reading. A page that the browser keeps aside has to wait.
  const onHide = ({ persisted }: PageTransitionEvent): void => {
    changeIf(isClockRunning, persisted ? pause : goOn);
  };
  addEventListener('pagehide', onHide);
  return () => {
    clearInterval(timer);
    removeEventListener('pagehide', onHide);
    changeIf(isClockRunning, pause);
  };
}
