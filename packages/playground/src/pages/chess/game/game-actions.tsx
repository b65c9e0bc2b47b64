import type { ChessAction, Colour } from '@kata/chess';
import type { VNode } from 'preact';
import { gameMessages } from '../../../games/messages';
import { Action } from '../../../ui/action';
import { useStateFor } from '../../../ui/use-state-for';
import { useMessages } from '../../../visit/settings';
import { PieceIcon } from '../board/piece';
import { otherColour } from '../board/squares';
import { Modal } from '../controls/modal';
import { useWords } from '../words/messages';
import { games } from './games';
import { peopleAt, seatOf } from './seats';
import { goOn, pause, play } from './session';
import type { LiveGame } from './use-game';

interface Props {
  readonly live: LiveGame;
  readonly isOver: boolean;
  readonly nameOf: (colour: Colour) => string;
  /** `false` when it is not a person's move. */
  readonly onHint: (() => void) | false;
}

const ignore = (): undefined => undefined;

export function GameActions({ live, isOver, nameOf, onHint }: Props): VNode {
  const { page } = useWords();
  const shared = useMessages(gameMessages);
  const { session, isPaused } = live;
  const { table } = session;
  const { drawOffer, drawClaim } = table.match.view(null);
  const [asked, ask] = useStateFor<'resign' | 'offer-draw'>(games.id, isOver);
  const people = peopleAt(table);
  const isAlone = people.length === 1;
  const actor = !isOver && people[0];
  // While an offer stands, its two answers take the places of the last two buttons.
  const answering = !isOver && people.find((colour) => otherColour(colour) === drawOffer);

  const button = (text: string, onPress: (() => void) | false | undefined): VNode => (
    <Action isEnabled={Boolean(onPress)} onPress={onPress || ignore}>
      {text}
    </Action>
  );
  const declare = (action: ChessAction, colour: Colour) => (): void => {
    live.change((shown) => play(shown, { action }, seatOf(colour)));
  };
  const undo = (): void => {
    table.undo();
    live.change(goOn);
  };

  function drawButton(): VNode {
    if (answering) return button(page.actions['accept-draw'], declare('accept-draw', answering));
    if (drawClaim) return button(page.actions['claim-draw'], actor && declare('claim-draw', actor));
    const offer = actor && (isAlone ? declare('offer-draw', actor) : ask.bind(null, 'offer-draw'));
    return button(page.actions['offer-draw'], !drawOffer && offer);
  }

  return (
    <>
      {!table.isRated && button(shared.hint, onHint)}
      {!table.isRated && button(shared.undo, table.canUndo && undo)}
      {(table.clocks.length > 0 || people.length < 2 || isPaused) &&
        button(
          isPaused ? shared.resume : shared.pause,
          !isOver && live.change.bind(null, isPaused ? goOn : pause),
        )}
      {drawButton()}
      {answering
        ? button(page.actions['decline-draw'], declare('decline-draw', answering))
        : button(page.actions.resign, actor && ask.bind(null, 'resign'))}
      {asked && (
        <Modal
          title={isAlone ? page.resignQuestion : page.who[asked]}
          onClose={ask.bind(null, undefined)}
        >
          {people.map((colour) => (
            <button key={colour} onClick={declare(asked, colour)}>
              <PieceIcon colour={colour} kind="king" />
              <bdi>{isAlone ? page.actions.resign : nameOf(colour)}</bdi>
            </button>
          ))}
        </Modal>
      )}
    </>
  );
}
