import type { ErrorData } from '@kata/core';
import { QueensBoard, type Cell } from '@kata/queens';
import { queensMessages } from '@kata/queens/messages';
import type { VNode } from 'preact';
import { useWorker } from '../../jobs/use-worker';
import { Action } from '../../ui/action';
import { useBroughtIntoView } from '../../ui/bring-into-view';
import { PlayStatus } from '../../ui/play-status';
import { puzzleMessages } from '../../ui/puzzle/messages';
import { useStateFor } from '../../ui/use-state-for';
import { useExplain } from '../../visit/errors';
import { useMessages } from '../../visit/settings';
import { Chessboard } from './board';
import { createWorker } from './create-worker';
import { change, undo, type Game } from './game';
import { pageMessages } from './messages';
import { SearchPlayer, type Watch } from './search-player';
import type { jobs } from './worker';

/** What is shown on top of the board, until it changes. */
type Aside =
  Watch | { readonly type: 'dead-end' } | { readonly type: 'error'; readonly error: ErrorData };

export function Playfield({ game: { board, past } }: { game: Game }): VNode {
  const shared = useMessages(puzzleMessages);
  const messages = useMessages(pageMessages);
  const solver = useWorker<typeof jobs>(createWorker, board);
  const [aside, setAside] = useStateFor<Aside>(board);
  const [tone, status] = useStatus(board, aside);
  const watch = aside?.type === 'watch' ? aside : undefined;
  const step = watch?.steps[watch.step - 1];
  const shown = watch ? QueensBoard.fromQueens(board.size, step?.queens ?? []) : board;
  useBroughtIntoView('.playfield', watch?.steps ?? aside);

  async function complete(): Promise<void> {
    const outcome = await solver.run('complete', { n: board.size, placed: board.queens() });
    if (outcome?.value) change(QueensBoard.fromRows(outcome.value));
    else if (outcome?.error) setAside({ type: 'error', error: outcome.error });
    else if (outcome) setAside({ type: 'dead-end' });
  }

  async function startWatching(): Promise<void> {
    const trace = (await solver.run('trace', board.size))?.value;
    if (trace) setAside({ type: 'watch', ...trace, step: 0 });
  }

  function toggle(cell: Cell): void {
    change(shown.toggle(cell));
  }

  return (
    <div class="stack playfield queens">
      <PlayStatus runners={[solver]} tone={tone}>
        {status}
      </PlayStatus>
      <Chessboard board={shown} step={step} onToggle={toggle} />
      {watch ? (
        <SearchPlayer watch={watch} onChange={setAside} />
      ) : (
        <div class="actions">
          <Action onPress={undo} isEnabled={past.length > 0}>
            {shared.undo}
          </Action>
          <Action
            onPress={change.bind(null, new QueensBoard(board.size))}
            isEnabled={board.queens().length > 0}
          >
            {messages.clear}
          </Action>
          <Action onPress={() => void startWatching()}>{messages.watch}</Action>
          <Action class="primary" onPress={() => void complete()} isEnabled={!board.isSolved()}>
            {messages.complete}
          </Action>
        </div>
      )}
    </div>
  );
}

function useStatus(board: QueensBoard, aside?: Aside): ['plain' | 'success' | 'problem', string] {
  const words = useMessages(queensMessages);
  const messages = useMessages(pageMessages);
  const explain = useExplain();
  const isEmpty = board.queens().length === 0;
  if (aside?.type === 'watch') {
    const solutions = aside.steps.slice(0, aside.step).filter(({ type }) => type === 'solution');
    return ['plain', messages.found(solutions.length)];
  }
  if (aside?.type === 'error') return ['problem', explain(aside.error)];
  if (aside) return ['problem', isEmpty ? words.noSolution(board.size) : words.noCompletion];
  if (isEmpty) return ['plain', words.goal(board.size)];
  return [
    board.isSolved() ? 'success' : board.isValid() ? 'plain' : 'problem',
    words.status(board),
  ];
}
