import type { VNode } from 'preact';
import { Action } from '../ui/action';
import { useMessages } from '../visit/settings';
import { gameMessages } from './messages';
import { isWatched, type AnyTable } from './table-record';
import type { Bots } from './use-bots';

/** Stops a table of bots, and sets paused bots going again. */
export function PauseButton({ table, bots }: { table: AnyTable; bots: Bots }): VNode | null {
  const messages = useMessages(gameMessages);
  if (table.match.isOver || !(isWatched(table) || bots.isPaused)) return null;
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
