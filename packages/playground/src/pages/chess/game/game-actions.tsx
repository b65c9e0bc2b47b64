import type { ChessAction, Colour } from '@kata/chess';
import type { ClubGame } from '@kata/chess/club';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameMessages } from '../../../games/messages';
import { Action } from '../../../ui/action';
import { useMessages } from '../../../visit/settings';
import { otherColour } from '../board/squares';
import { useWords } from '../messages';
import { Modal } from '../modal';
import { hasEngine, loneColour, nameOf } from './seats';
import type { LiveGame } from './use-game';

interface Props {
  readonly live: LiveGame;
  readonly isOver: boolean;
  /** Left out when it is not a person's move. */
  readonly onHint?: () => void;
}

const ignore = (): undefined => undefined;
const isPerson = (game: ClubGame, seat: number): boolean => game.players[seat]?.bot === undefined;

/** Goes back to the last decision of a person. */
function undo(game: ClubGame, now: number): void {
  let undone = game.undo(now);
  while (undone && !isPerson(game, undone.seat)) undone = game.undo(now);
}

export function GameActions({ live, isOver, onHint }: Props): VNode {
  const words = useWords();
  const { page } = words;
  const shared = useMessages(gameMessages);
  const { game, session, isPaused } = live;
  const { turn, drawOffer, drawClaim, outcome } = game.view;
  const [isResigning, setIsResigning] = useState(false);
  const actor = loneColour(game) ?? turn;
  const drawAction = drawClaim ? 'claim-draw' : 'offer-draw';
  // Undoing gives no time back, so a fallen flag would only fall again.
  const canUndo =
    session.file.save.moves.some(({ seat }) => isPerson(game, seat)) &&
    !outcome?.reason.startsWith('timeout');

  const declare = (action: ChessAction, colour: Colour) => (): void => {
    live.change((copy, now) => copy.play({ action }, now, { colour }));
  };
  const button = (text: string, onPress: (() => void) | false = false): VNode => (
    <Action isEnabled={onPress !== false} onPress={onPress === false ? ignore : onPress}>
      {text}
    </Action>
  );
  const takeBack = (): void => {
    live.change(undo);
  };
  const togglePause = (): void => {
    live.setPaused(!isPaused);
  };
  const askToResign = (): void => {
    setIsResigning(true);
  };
  // While an offer stands, its two answers take the places of the last two buttons.
  const answering = drawOffer && !hasEngine(game) && !isOver ? otherColour(drawOffer) : null;

  return (
    <>
      {!game.isRated && button(shared.hint, onHint)}
      {!game.isRated && button(shared.undo, canUndo && takeBack)}
      {(game.timeControl !== null || hasEngine(game) || isPaused) &&
        button(isPaused ? shared.resume : shared.pause, !isOver && togglePause)}
      {answering
        ? button(page.actions['accept-draw'], declare('accept-draw', answering))
        : (drawClaim !== null || !hasEngine(game)) &&
          button(page.actions[drawAction], !isOver && declare(drawAction, actor))}
      {answering
        ? button(page.actions['decline-draw'], declare('decline-draw', answering))
        : button(page.actions.resign, !isOver && askToResign)}
      {isResigning && (
        <Modal
          title={page.resignQuestion}
          text={page.resignWarning(nameOf(game, actor, words))}
          onClose={() => {
            setIsResigning(false);
          }}
        >
          <button class="primary" onClick={declare('resign', actor)}>
            {page.actions.resign}
          </button>
        </Modal>
      )}
    </>
  );
}
