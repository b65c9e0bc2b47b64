import type { CandyBooster, CandyMove, CandySwap, CandyView, Cell } from '@kata/candy';
import type { ErrorData } from '@kata/core';
import { useLayoutEffect } from 'preact/hooks';
import { useGame } from '../../games/use-game';
import { usePlayback } from '../../games/use-playback';
import { useWorker, type JobRunner } from '../../jobs/use-worker';
import { useStateFor } from '../../ui/use-state-for';
import { attempt } from '../../visit/errors';
import { areNeighbours, isSame } from './cells';
import { framesOf, isVast, refusalOf, type CandyFrame } from './frames';
import { openLink, store, type CandyGame } from './games';
import type { jobs } from './worker';

/** What the player has done towards their next move. */
interface Gesture {
  readonly selected?: Cell;
  readonly booster?: Exclude<CandyBooster, 'shuffle'>;
  readonly hint?: CandySwap;
  readonly refusal?: ErrorData;
}

/** The game as it is shown, and what the player can do. */
export interface CandyPlay extends Gesture {
  readonly game: CandyGame;
  /** During a cascade it is behind the game. */
  readonly view: CandyView;
  readonly frame: CandyFrame | undefined;
  readonly canPlay: boolean;
  readonly runner: JobRunner<typeof jobs>;
  readonly begin: (game: CandyGame) => void;
  readonly activate: (cell: Cell) => void;
  readonly swap: (from: Cell, to: Cell) => void;
  readonly pickBooster: (booster: CandyBooster) => void;
  readonly letGo: () => void;
  readonly askHint: () => void;
  readonly undo: () => void;
}

const createWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function useCandy(): CandyPlay {
  const game = useGame(store, openLink);
  const { match } = game;
  const { frame, show } = usePlayback<CandyFrame>(game);
  const [gesture = {}, setGesture] = useStateFor<Gesture>(game, game.match.history.length);
  const { selected, booster, hint } = gesture;
  const runner = useWorker<typeof jobs>(createWorker);
  const view = frame?.view ?? match.view(0);
  const canPlay = !match.isOver && (!frame || frame.beat === 'refusal');
  useLayoutEffect(
    () => () => {
      runner.cancel();
    },
    [game, match.history.length],
  );

  function play(move: CandyMove): void {
    const { value: events, error } = attempt(() => match.play(move));
    if (events) {
      show(framesOf(view, events));
      store.set(game);
      return;
    }
    setGesture({ booster, refusal: error });
    if ('from' in move && !isVast(view)) show([refusalOf(view, move.from, move.to)]);
  }

  function swap(from: Cell, to: Cell): void {
    const isOnBoard = [from, to].every(({ row, column }) => view.board[row]?.[column]);
    if (canPlay && isOnBoard && booster !== 'hammer') play({ type: booster ?? 'swap', from, to });
  }

  function activate(cell: Cell): void {
    const square = view.board[cell.row]?.[cell.column];
    if (!canPlay || !square) return;
    if (booster === 'hammer') play({ type: 'hammer', cell });
    else if (selected && areNeighbours(selected, cell)) swap(selected, cell);
    else
      setGesture({
        booster,
        hint,
        selected: square.candy && !isSame(selected, cell) ? cell : undefined,
      });
  }

  return {
    ...gesture,
    game,
    view,
    frame,
    canPlay,
    runner,
    activate,
    swap,
    begin(next) {
      show(framesOf(null, next.match.openingEvents), next);
      store.set(next);
    },
    pickBooster(picked) {
      if (picked === 'shuffle') play({ type: 'shuffle' });
      else setGesture({ booster: picked === booster ? undefined : picked });
    },
    letGo() {
      setGesture({});
    },
    askHint() {
      void runner.run('hint', view).then((outcome) => {
        if (outcome?.value) setGesture({ hint: outcome.value });
      });
    },
    undo() {
      match.undo();
      show([]);
      store.set(game);
    },
  };
}
