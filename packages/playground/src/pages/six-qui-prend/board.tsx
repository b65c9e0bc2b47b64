import { sixQuiPrend } from '@kata/card-games';
import { sixQuiPrendMessages } from '@kata/card-games/messages';
import type { VNode } from 'preact';
import { deal } from '../../games/cards/card-game';
import { TableView } from '../../games/cards/table-view';
import { Action } from '../../ui/action';
import { useMessages } from '../../visit/settings';
import { BullFace, headsOn } from './bull-face';
import { pageMessages } from './messages';
import { Rows } from './rows';
import { Seats } from './seats';
import { setting, type SixTable } from './setting';

export function Board({ table, names }: { table: SixTable; names: readonly string[] }): VNode {
  const words = useMessages(sixQuiPrendMessages);
  const messages = useMessages(pageMessages);
  const { game, view, hint, event } = table;

  function status(): string {
    if (hint)
      return hint.type === 'card' ? messages.hintCard(hint.card) : messages.hintRow(hint.row);
    return event ? '' : words.status(view, names);
  }

  return (
    <TableView
      class="six"
      table={table}
      names={names}
      status={status()}
      narration={event && words.event(event, names)}
      step={event ? 'playback' : view.phase}
      handLabel={words.hand}
      hand={<Hand table={table} />}
      actions={<span class="six-round muted">{words.round(view)}</span>}
      onPlayAgain={() => {
        setting.store.set(deal(sixQuiPrend, game.players, { rounds: view.rounds ?? undefined }));
      }}
    >
      <Seats table={table} names={names} />
      <Rows table={table} />
    </TableView>
  );
}

function Hand({ table }: { table: SixTable }): VNode {
  const words = useMessages(sixQuiPrendMessages);
  const { view, hint, legalMoves } = table;

  function drawCard(card: number): VNode {
    const isLegal = legalMoves.some((move) => move.type === 'card' && move.card === card);
    return (
      <Action
        key={card}
        class={hint?.type === 'card' && hint.card === card ? 'hinted' : ''}
        label={`${card}, ${words.heads(headsOn(card))}`}
        isEnabled={isLegal}
        isNext={isLegal}
        onPress={() => {
          table.play({ type: 'card', card });
        }}
      >
        <BullFace card={card} />
      </Action>
    );
  }

  return <>{view.hand.map(drawCard)}</>;
}
