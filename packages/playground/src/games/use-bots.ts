import type { BotRequest } from '@kata/core';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWorker, type JobRunner } from '../jobs/use-worker';
import { useStateFor } from '../ui/use-state-for';
import type { BotJob } from './bot-job';
import { decisionsAt, type Table } from './table-record';

interface Options<Event> {
  /** Its worker serves `askBot`. */
  readonly createWorker: () => Worker;
  /** The bots wait until this holds. */
  readonly isReady: boolean;
  /** Is called once a bot has moved at the table. */
  readonly onPlayed: (events: readonly Event[]) => void;
}

export interface Bots<Move = unknown> {
  readonly runner: Pick<JobRunner, 'current' | 'cancel' | 'isBusy'>;
  /** Cancelling one bot's thought pauses them all, and so does a worker that fails. */
  readonly isPaused: boolean;
  readonly hint: Move | undefined;
  readonly setPaused: (isPaused: boolean) => void;
  /** The hint comes after the bots that are due, and lasts until the game changes. */
  readonly askHint: () => void;
  readonly dropHint: () => void;
}

/** Has a table's bots play as they fall due, and give hints, in a worker. */
export function useBots<Move, View, Event>(
  table: Table<unknown, Move, View, Event>,
  options: Options<Event>,
): Bots<Move> {
  const runner = useWorker<{ askBot: BotJob<View, Move> }>(options.createWorker);
  const [isPaused = false, setPaused] = useStateFor<boolean>(table);
  const [advice, setAdvice] = useStateFor<{ hint?: Move }>(table, decisionsAt(table));
  const latest = useRef(options);
  latest.current = options;
  const isBotDue = table.nextBot !== null;
  const isAsking = isBotDue ? options.isReady && !isPaused : advice && advice.hint === undefined;

  useLayoutEffect(() => {
    if (!isAsking) return;
    let isWanted = true;
    // A question that is given up is left unanswered, so the table stays as it is.
    const ask = (request: BotRequest<View>): Promise<Move> =>
      new Promise((answer) => {
        void runner.run('askBot', request).then((outcome) => {
          if (!isWanted) return;
          if (outcome && !outcome.error) answer(outcome.value);
          else if (isBotDue) setPaused(true);
          else setAdvice();
        });
      });
    if (isBotDue) {
      void table.playBot({ ask }).then((events) => {
        if (events) latest.current.onPlayed(events);
      });
    } else {
      void table.hint({ ask }).then((hint) => {
        setAdvice(hint === null ? undefined : { hint });
      });
    }
    return () => {
      isWanted = false;
      runner.cancel();
    };
  }, [table, table.revision, isAsking]);

  return {
    runner,
    isPaused,
    hint: advice?.hint,
    setPaused,
    askHint() {
      setPaused(false);
      setAdvice({});
    },
    dropHint() {
      setAdvice();
    },
  };
}
