import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Action } from '../../ui/action';
import { useBroughtIntoView } from '../../ui/bring-into-view';
import { PlayStatus } from '../../ui/play-status';
import { useExplain } from '../../visit/errors';
import { useMessages } from '../../visit/settings';
import { gameMessages } from '../messages';
import { PauseButton } from '../pause-button';
import { isWatched } from '../table-record';
import './cards.css';
import type { CardPlay } from './use-card-play';
import { useGlide } from './use-glide';
import { useNextFocus } from './use-next-focus';

interface Props {
  readonly play: CardPlay;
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
}

/** The status, the felt with a hand at its foot, and the actions of play. */
export function TableView(props: Props): VNode {
  const { play } = props;
  const { table, bots, viewer } = play;
  const messages = useMessages(gameMessages);
  const area = useRef<HTMLDivElement>(null);
  const felt = useRef<HTMLDivElement>(null);
  const isOver = table.match.isOver && !play.event;
  const owner = table.match.isOver && viewer !== null && messages.handOf(play.names[viewer] ?? '');
  useGlide(felt);
  useNextFocus(area, props.step);
  useBroughtIntoView('.play-status', play.refusal ?? bots.hint);

  /** A press on the felt does nothing but skip, and the second half of a double click not even that. */
  function skip(event: MouseEvent): void {
    event.stopPropagation();
    if (event.detail < 2) play.skip();
  }

  return (
    <div class="stack card-table" ref={area} tabIndex={-1}>
      <TableStatus {...props} />
      <div class={`felt ${props.class}`} ref={felt} onClickCapture={play.event ? skip : undefined}>
        {props.children}
        <div
          class="hand"
          hidden={isWatched(table) && !owner}
          role="group"
          aria-label={owner || props.handLabel}
        >
          {owner && <p class="hand-owner">{owner}</p>}
          {play.awaited === null ? (
            props.hand
          ) : (
            <Action class="hand-over" isNext onPress={play.handOver}>
              {messages.showHand}
            </Action>
          )}
        </div>
      </div>
      <div class="row">
        <Action isEnabled={play.legalMoves.length > 0} onPress={play.askHint}>
          {messages.hint}
        </Action>
        <Action isEnabled={play.canUndo} onPress={play.undo}>
          {messages.undo}
        </Action>
        <PauseButton table={table} bots={bots} />
        {!isOver && props.actions}
        {isOver && (
          <Action class="primary" isNext onPress={play.playAgain}>
            {messages.playAgain}
          </Action>
        )}
      </div>
    </div>
  );
}

function TableStatus({ play, status, narration }: Props): VNode {
  const messages = useMessages(gameMessages);
  const explain = useExplain();
  const { table, names, refusal, awaited, bots } = play;
  const isWon = !play.event && table.match.winners.length > 0;

  function text(): string {
    if (refusal) return explain(refusal);
    if (bots.isPaused) return messages.paused;
    if (play.held) return messages.held;
    return awaited === null ? status : messages.handOver(names[awaited] ?? '');
  }

  return (
    <PlayStatus runners={[bots.runner]} tone={refusal ? 'problem' : isWon ? 'success' : 'plain'}>
      {/* The log reads each event out, so the status need not. */}
      {narration ? (
        <span class="card-narration" aria-hidden="true">
          {narration}
        </span>
      ) : (
        text()
      )}
    </PlayStatus>
  );
}
