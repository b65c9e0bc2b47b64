import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useExplain } from '../../visit/errors';
import { useMessages } from '../../visit/settings';
import { Action } from '../../ui/action';
import { PlayStatus } from '../../ui/play-status';
import { canUndoDecision, type Game } from '../game';
import { gameMessages } from '../messages';
import './cards.css';
import { useGlide } from './use-glide';
import { useNextFocus } from './use-next-focus';
import type { Table } from './use-table';

interface Props {
  readonly table: Table;
  readonly names: readonly string[];
  /** Where the game stands, or the hint. */
  readonly status: string;
  /** The sentence for the event that is being played back. */
  readonly narration: string | undefined;
  /** Changes when the keyboard should move on to the next thing to press. */
  readonly step: unknown;
  readonly class: string;
  readonly children: ComponentChildren;
  readonly handLabel: string;
  readonly hand: ComponentChildren;
  readonly actions?: ComponentChildren;
  readonly onPlayAgain: () => void;
}

const isWatched = ({ players }: Game): boolean => players.every(({ bot }) => bot !== undefined);

/** The status, the felt with a hand at its foot, and the actions of play. */
export function TableView(props: Props): VNode {
  const { table } = props;
  const messages = useMessages(gameMessages);
  const area = useRef<HTMLDivElement>(null);
  const felt = useRef<HTMLDivElement>(null);
  const isOver = table.game.match.isOver && !table.event;
  useGlide(felt);
  useNextFocus(area, props.step);

  return (
    <div class="stack card-table" ref={area} tabIndex={-1}>
      <TableStatus {...props} />
      <div
        class={`felt ${props.class}`}
        ref={felt}
        onClickCapture={table.event ? table.skip : undefined}
      >
        {props.children}
        <div class="hand" hidden={isWatched(table.game)} role="group" aria-label={props.handLabel}>
          {table.awaited === undefined ? (
            props.hand
          ) : (
            <Action class="hand-over" isNext onPress={table.showHand}>
              {messages.showHand}
            </Action>
          )}
        </div>
      </div>
      <div class="row">
        <Action isEnabled={table.canHint} onPress={table.askHint}>
          {messages.hint}
        </Action>
        <Action isEnabled={canUndoDecision(table.game)} onPress={table.undo}>
          {messages.undo}
        </Action>
        <PauseButton table={table} />
        {!isOver && props.actions}
        {isOver && (
          <Action class="primary" isNext onPress={props.onPlayAgain}>
            {messages.playAgain}
          </Action>
        )}
      </div>
    </div>
  );
}

function TableStatus({ table, names, status, narration }: Props): VNode {
  const messages = useMessages(gameMessages);
  const explain = useExplain();
  const { game, refusal, awaited, bots } = table;
  const isWon = !table.event && game.match.winners.length > 0;
  const handOver = awaited === undefined ? undefined : messages.handOver(names[awaited] ?? '');
  const text = refusal ? explain(refusal) : bots.isPaused ? messages.paused : (handOver ?? status);
  return (
    <PlayStatus
      runners={[bots.runner, table.hinter]}
      tone={refusal ? 'problem' : isWon ? 'success' : 'plain'}
    >
      {/* The log reads each event out, so the status need not. */}
      {narration ? (
        <span class="card-narration" aria-hidden="true">
          {narration}
        </span>
      ) : (
        text
      )}
    </PlayStatus>
  );
}

function PauseButton({ table: { game, bots } }: { table: Table }): VNode | null {
  const messages = useMessages(gameMessages);
  if (game.match.isOver || !(isWatched(game) || bots.isPaused)) return null;
  return (
    <Action
      onPress={() => {
        bots.setPaused(!bots.isPaused);
      }}
    >
      {bots.isPaused ? messages.resume : messages.pause}
    </Action>
  );
}
