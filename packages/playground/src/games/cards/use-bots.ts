import type { Seat } from '@kata/core';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useWorker, type JobRunner } from '../../jobs/use-worker';
import { botRequest, type BotRequest } from './bot-job';
import { isBot, type Game } from '../game';

export type BotJobs<Move, View> = Record<'move', (request: BotRequest<View>) => Move>;

export interface Bots {
  readonly runner: Pick<JobRunner, 'current' | 'cancel'>;
  readonly isPaused: boolean;
  readonly setPaused: (isPaused: boolean) => void;
}

/** Plays the bots' moves as they fall due, once `isReady`. Cancelling one pauses them all. */
export function useBots<Move, View>(
  game: Game<unknown, Move, View>,
  createWorker: () => Worker,
  isReady: boolean,
  play: (move: Move, seat: Seat) => void,
): Bots {
  const runner = useWorker<BotJobs<Move, View>>(createWorker);
  const [pausedGame, setPausedGame] = useState<Game>();
  const isPaused = pausedGame === game;
  const isVisible = useIsVisible();
  const seat = game.match.toPlay.find((each) => isBot(game, each));
  const mayPlay = isReady && isVisible && !isPaused;

  useLayoutEffect(() => {
    if (seat === undefined || !mayPlay) return;
    let isWanted = true;
    const request = botRequest(game, seat, game.players[seat]?.bot ?? '');
    void runner.run('move', request).then((outcome) => {
      if (!isWanted) return;
      if (outcome?.value) play(outcome.value, seat);
      else setPausedGame(game);
    });
    return () => {
      isWanted = false;
      runner.cancel();
    };
  }, [game, game.match.history.length, mayPlay]);

  const setPaused = (pause: boolean): void => {
    setPausedGame(pause ? game : undefined);
  };
  return { runner, isPaused, setPaused };
}

/** A tab in the background leaves the bots to the one that is watched. */
function useIsVisible(): boolean {
  const [isVisible, setIsVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = (): void => {
      setIsVisible(!document.hidden);
    };
    document.addEventListener('visibilitychange', update);
    return () => {
      document.removeEventListener('visibilitychange', update);
    };
  }, []);
  return isVisible;
}
