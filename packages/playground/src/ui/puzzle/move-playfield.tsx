import { itemAt } from '@kata/core/toolkit';
import { searchMessages } from '@kata/puzzle-solver/messages';
import type { ComponentChildren, VNode } from 'preact';
import { useExplain } from '../../visit/errors';
import { useLanguage, useMessages } from '../../visit/settings';
import { Action } from '../action';
import { useBroughtIntoView } from '../bring-into-view';
import { PlayStatus } from '../play-status';
import { puzzleMessages } from './messages';
import { progressOf, type Position } from './move-game';
import { Player } from './player';
import type { MoveSession } from './use-move-session';

interface Props<Board extends Position, Move> {
  readonly session: MoveSession<Board, Move>;
  readonly class: string;
  /** What to do, said until the first move. */
  readonly goal: string;
  /** Said in place of the count of moves, while a move is half made. */
  readonly prompt?: string;
  /** Why the puzzle cannot be solved, if it cannot. */
  readonly obstacle?: string;
  readonly describe: (move: Move, before: Board) => string;
  /** The board. */
  readonly children: ComponentChildren;
}

/** A board with its status above, and below it the actions of play or the player of a solution. */
export function MovePlayfield<Board extends Position, Move>(props: Props<Board, Move>): VNode {
  const { session, describe } = props;
  const { game, aside, setAside } = session;
  const messages = useMessages(puzzleMessages);
  const [tone, status] = useStatus(props);
  const isOver = game.position.estGagnant() || props.obstacle !== undefined;
  const isFresh = game.moves.length === 0;
  useBroughtIntoView('.playfield', aside?.type === 'refusal' ? undefined : aside?.route);
  const caption = (step: number): string | undefined =>
    aside?.type === 'solution' && step > 0
      ? describe(itemAt(aside.route.moves, step - 1), itemAt(aside.route.path, step - 1))
      : undefined;

  return (
    <div class={`stack playfield ${props.class}`}>
      <PlayStatus runners={[session.solver]} tone={tone}>
        {status}
      </PlayStatus>
      {props.children}
      {aside?.type === 'solution' ? (
        <Player
          step={aside.step}
          length={aside.route.moves.length}
          caption={caption(aside.step)}
          onStep={(step) => {
            setAside({ ...aside, step });
          }}
          onClose={setAside}
        >
          <Action onPress={session.play}>{messages.takeOver}</Action>
        </Player>
      ) : (
        <div class="actions">
          <Action onPress={() => void session.ask('hint')} isEnabled={!isOver}>
            {messages.hint}
          </Action>
          <Action onPress={session.undo} isEnabled={!isFresh}>
            {messages.undo}
          </Action>
          <Action onPress={session.begin.bind(null, game.start)} isEnabled={!isFresh}>
            {messages.restart}
          </Action>
          <Action class="primary" onPress={() => void session.ask('solution')} isEnabled={!isOver}>
            {messages.solve}
          </Action>
        </div>
      )}
    </div>
  );
}

function useStatus<Board extends Position, Move>(
  props: Props<Board, Move>,
): readonly ['plain' | 'success' | 'problem', string] {
  const { game, aside, hinted } = props.session;
  const messages = useMessages(puzzleMessages);
  const { moves } = useMessages(searchMessages);
  const explain = useExplain();
  const progress = progressOf(game, useLanguage());
  if (aside?.type === 'solution')
    return [
      'plain',
      messages[aside.route.optimal ? 'shortest' : 'longer'](moves(aside.route.moves.length)),
    ];
  if (props.prompt) return ['plain', props.prompt];
  if (aside?.type === 'refusal') return ['problem', explain(aside.error)];
  if (aside && hinted !== undefined) {
    const move = props.describe(hinted, game.position);
    return ['plain', messages.hinted(move, moves(aside.route.moves.length))];
  }
  if (props.obstacle) return ['problem', props.obstacle];
  if (game.position.estGagnant()) return ['success', progress];
  return ['plain', game.moves.length === 0 ? props.goal : progress];
}
