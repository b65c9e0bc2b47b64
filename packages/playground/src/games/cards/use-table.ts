import type { ErrorData, Seat } from '@kata/core';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useWorker, type JobRunner } from '../../jobs/use-worker';
import { useStateFor } from '../../ui/use-state-for';
import { attempt } from '../../visit/errors';
import { botRequest } from './bot-job';
import { isBot, recentEvents, undoDecision, type Game } from '../game';
import { useGame } from '../use-game';
import { usePlayback } from '../use-playback';
import type { CardFrame, CardGame } from './card-game';
import { useBots, type BotJobs, type Bots } from './use-bots';

/** A card game as the people at the screen see it, and what they can do. */
export interface Table<Options = unknown, Move = unknown, View = unknown, Event = unknown> {
  readonly game: Game<Options, Move, View, Event>;
  /** What to draw. During a playback it is behind the game. */
  readonly view: View;
  /** The event that is being played back. */
  readonly event: Event | undefined;
  /** What has been shown so far, oldest first. */
  readonly log: readonly Event[];
  /** Empty unless the hand that is shown may be played now. */
  readonly legalMoves: readonly Move[];
  /** The person whose hand stays hidden until they have the screen. */
  readonly awaited: Seat | undefined;
  /** A hint lasts for one move, so it waits for the bots that choose at the same time. */
  readonly canHint: boolean;
  readonly hint: Move | undefined;
  readonly refusal: ErrorData | undefined;
  readonly bots: Bots;
  readonly hinter: Pick<JobRunner, 'current' | 'cancel'>;
  play(move: Move): void;
  readonly showHand: () => void;
  readonly askHint: () => void;
  /** Drops the hint or the refusal. */
  readonly dismiss: () => void;
  readonly undo: () => void;
  readonly skip: () => void;
}

const LOGGED_MOVES = 30;

const nextPerson = (game: Game): Seat | undefined =>
  game.match.toPlay.find((seat) => !isBot(game, seat));

/** A person alone always sees their hand. Of several, only the one to play does, once they ask. */
function shownSeat(game: Game, asked: Seat | undefined): Seat | null {
  const people = game.players.flatMap((_, seat) => (isBot(game, seat) ? [] : [seat]));
  if (people.length < 2) return people[0] ?? null;
  return asked !== undefined && asked === nextPerson(game) ? asked : null;
}

export function useTable<Options, Move, View, Event>(
  setting: CardGame<Options, Move, View, Event>,
): Table<Options, Move, View, Event> {
  const game = useGame(setting.store, setting.openLink);
  const { match } = game;
  const { frame, show } = usePlayback<CardFrame<View, Event> & { untold: number }>(game);
  const [holder, setHolder] = useState<{ game: Game; seat: Seat | undefined }>();
  const [advice, setAdvice] = useStateFor<{ hint?: Move; refusal?: ErrorData }>(
    game,
    game.match.history.length,
  );
  const hinter = useWorker<BotJobs<Move, View>>(setting.createWorker);
  const asked = holder?.game === game ? holder.seat : undefined;
  const seat = shownSeat(game, asked);
  const moves = match.history.length;
  const legalMoves = frame || seat === null ? [] : match.legalMoves(seat);
  const isBotDue = match.toPlay.some((each) => isBot(game, each));
  const log = useMemo(() => recentEvents(game, LOGGED_MOVES), [game, moves]);

  function play(move: Move, mover: Seat): void {
    const views = { own: match.view(seat), public: match.view(null) };
    const { value: events, error } = attempt(() => match.play(move, mover));
    if (!events) {
      setAdvice({ refusal: error });
      return;
    }
    const viewer = shownSeat(game, asked);
    if (viewer === null) setHolder(undefined);
    const before = viewer === null ? views.public : views.own;
    const seen = { before, after: match.view(viewer), events, isByBot: isBot(game, mover) };
    const untold = (event: Event): number => events.length - 1 - events.indexOf(event);
    show(setting.framesOf(seen).map((each) => ({ ...each, untold: untold(each.event) })));
    setting.store.set(game);
  }

  const bots = useBots(game, setting.createWorker, !frame, play);
  useLayoutEffect(
    () => () => {
      hinter.cancel();
    },
    [game, moves],
  );

  return {
    game,
    view: frame?.view ?? match.view(seat),
    event: frame?.event,
    log: log.slice(0, log.length - (frame?.untold ?? 0)),
    legalMoves,
    canHint: legalMoves.length > 0 && (bots.isPaused || !isBotDue),
    awaited: frame || seat !== null ? undefined : nextPerson(game),
    hint: advice?.hint,
    refusal: advice?.refusal,
    bots,
    hinter,
    play(move) {
      if (seat !== null) play(move, seat);
    },
    showHand() {
      setHolder({ game, seat: nextPerson(game) });
    },
    askHint() {
      if (seat === null) return;
      void hinter.run('move', botRequest(game, seat, setting.bestBot)).then((outcome) => {
        if (outcome) setAdvice({ hint: outcome.value, refusal: outcome.error });
      });
    },
    dismiss() {
      setAdvice();
    },
    undo() {
      undoDecision(game);
      show([]);
      setting.store.set(game);
    },
    skip() {
      show([]);
    },
  };
}
