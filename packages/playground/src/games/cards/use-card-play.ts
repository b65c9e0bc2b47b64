import type { ErrorData, Seat } from '@kata/core';
import { seatNames } from '@kata/core/messages';
import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import { useStateFor } from '../../ui/use-state-for';
import { attempt } from '../../visit/errors';
import { useLanguage } from '../../visit/settings';
import type { AnyTable } from '../table-record';
import { useBots, type Bots } from '../use-bots';
import { usePlayback } from '../use-playback';
import type { CardFrame, CardGame } from './card-game';
import { deal } from './deal';
import { useIsVisible } from './use-is-visible';

/** A card game as the people at the screen see it, and what they can do. */
export interface CardPlay<Move = unknown, View = unknown, Event = unknown> {
  readonly table: AnyTable;
  readonly names: readonly string[];
  /** What to draw. During a playback it is behind the game. */
  readonly view: View;
  /** The event that is being played back. */
  readonly event: Event | undefined;
  /** What has been shown so far, oldest first. */
  readonly log: readonly Event[];
  /** Empty unless the hand that is shown may be played now. */
  readonly legalMoves: readonly Move[];
  /** The move that waits for the bots, if its hand is shown. */
  readonly held: Move | undefined;
  readonly viewer: Seat | null;
  readonly awaited: Seat | null;
  readonly canUndo: boolean;
  readonly refusal: ErrorData | undefined;
  readonly bots: Bots<Move>;
  move(move: Move): void;
  readonly handOver: () => void;
  readonly askHint: () => void;
  /** Drops the hint or the refusal. */
  readonly dismiss: () => void;
  readonly undo: () => void;
  readonly skip: () => void;
  readonly playAgain: () => void;
}

const LOGGED_MOVES = 30;

export function useCardPlay<Options, Move, View, Event>(
  game: CardGame<Options, Move, View, Event>,
): CardPlay<Move, View, Event> {
  const { games, createWorker } = game;
  const { table, held } = games.value;
  const { match, players, viewer, revision } = table;
  const language = useLanguage();
  const { frame, show } = usePlayback<CardFrame<View, Event> & { untold: number }>(table);
  const [refusal, setRefusal] = useStateFor<ErrorData>(table, revision);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const log = useMemo(() => table.recentEvents(LOGGED_MOVES), [table, revision]);
  const choices = frame || viewer === null ? [] : match.legalMoves(viewer);
  // People who share the screen all watch a move's playback.
  const before = match.view(table.isShared ? null : viewer);

  function showMove(events: readonly Event[], isByBot: boolean): void {
    const frames = game.framesOf({ before, after: match.view(table.viewer), events, isByBot });
    show(
      frames.map((each) => ({ ...each, untold: events.length - 1 - events.indexOf(each.event) })),
    );
  }

  /** Gives whether the next person's move was played. */
  function play(move: Move | string): boolean {
    const { value: events, error } = attempt(() => table.play(move, table.nextPerson ?? undefined));
    if (events) showMove(events, false);
    else setRefusal(error);
    return !error;
  }

  const bots = useBots(table, {
    createWorker,
    // A tab in the background leaves the bots to the one that is watched.
    isReady: useIsVisible() && !frame,
    onPlayed(events) {
      showMove(events, true);
      games.set({ table, held }, { isAutomatic: true });
    },
  });

  useLayoutEffect(() => {
    if (held === undefined || table.nextBot !== null) return;
    play(held);
    games.set({ table }, { isAutomatic: true });
  }, [table, revision, held]);

  return {
    table,
    names: seatNames(players, language, game.words[language].bots),
    view: frame?.view ?? match.view(viewer),
    event: frame?.event,
    log: log.slice(0, log.length - (frame?.untold ?? 0)),
    legalMoves: held === undefined ? choices : [],
    held: choices.find((move) => match.rules.formatMove(move) === held),
    viewer,
    awaited: frame || held !== undefined ? null : table.awaited,
    canUndo: held !== undefined || table.canUndo,
    refusal,
    bots,
    move(move) {
      bots.dropHint();
      if (table.nextBot !== null) {
        bots.setPaused(false);
        games.set({ table, held: match.rules.formatMove(move) });
      } else if (play(move)) games.set({ table });
    },
    handOver() {
      table.handOver();
      redraw(undefined);
    },
    askHint() {
      setRefusal();
      bots.askHint();
    },
    dismiss() {
      bots.dropHint();
      setRefusal();
    },
    undo() {
      if (held === undefined) table.undo();
      show([]);
      games.set({ table });
    },
    skip() {
      show([]);
    },
    playAgain() {
      games.start({ table: deal(game.definition, { players, options: match.save().options }) });
    },
  };
}
