import { theGame } from '@kata/card-games';
import { theGameMessages } from '@kata/card-games/messages';
import type { VNode } from 'preact';
import { deal } from '../../games/cards/card-game';
import { TableView } from '../../games/cards/table-view';
import { Action } from '../../ui/action';
import { useStateFor } from '../../ui/use-state-for';
import { useMessages } from '../../visit/settings';
import { Hand } from './hand';
import { pageMessages } from './messages';
import { Piles } from './piles';
import { setting, type TheGameTable } from './setting';

interface Props {
  readonly table: TheGameTable;
  readonly names: readonly string[];
}

export function Board({ table, names }: Props): VNode {
  const words = useMessages(theGameMessages);
  const messages = useMessages(pageMessages);
  const { game, view, hint, event } = table;
  // A hint picks its card up, until the person picks another.
  const [picked, setPicked] = useStateFor<number>(game, game.match.history.length);
  const hinted = hint?.type === 'play' ? hint.card : undefined;
  const selected = hint ? hinted : picked;
  const canEnd = table.legalMoves.some(({ type }) => type === 'end');

  function status(): string {
    if (hint)
      return hint.type === 'play' ? messages.hintPlay(hint.card, hint.pile) : messages.hintEnd;
    return selected === undefined ? words.status(view, names) : messages.choosePile(selected);
  }

  return (
    <TableView
      class="the-game"
      table={table}
      names={names}
      status={status()}
      narration={event && words.event(event, names)}
      step={`${view.playedThisTurn} ${selected ?? ''}`}
      handLabel={words.hand}
      hand={
        <Hand
          table={table}
          selected={selected}
          onSelect={(card) => {
            table.dismiss();
            setPicked(card);
          }}
        />
      }
      actions={
        <Action
          class="primary"
          isEnabled={canEnd}
          isNext={canEnd}
          onPress={() => {
            table.play({ type: 'end' });
          }}
        >
          {words.endTurn}
        </Action>
      }
      onPlayAgain={() => {
        setting.store.set(deal(theGame, game.players, { rules: view.rules }));
      }}
    >
      <Seats table={table} names={names} />
      <Piles table={table} selected={selected} />
    </TableView>
  );
}

function Seats({ table: { view }, names }: Props): VNode {
  const words = useMessages(theGameMessages);
  return (
    <ul class="seats">
      {view.handSizes.map((size, seat) => (
        <li key={seat} aria-current={view.toPlay.includes(seat)}>
          <span class={size > 0 ? 'card face-down' : 'card-slot'} data-place={`seat ${seat}`} />
          <div>
            <bdi>{names[seat]}</bdi>
            {words.cards(size)}
          </div>
        </li>
      ))}
    </ul>
  );
}
