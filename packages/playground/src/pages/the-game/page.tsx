import { theGame } from '@kata/card-games';
import { theGameMessages } from '@kata/card-games/messages';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CardFiles } from '../../games/cards/card-files';
import { deal, namesOf } from '../../games/cards/card-game';
import { Log } from '../../games/cards/log';
import { SetUp } from '../../games/cards/set-up';
import { useTable } from '../../games/cards/use-table';
import { gameMessages } from '../../games/messages';
import { HowToPlay } from '../../ui/how-to-play';
import { Select } from '../../ui/select';
import { useMessages } from '../../visit/settings';
import { Board } from './board';
import { pageMessages } from './messages';
import { EDITIONS, readFile, setting } from './setting';
import './the-game.css';

export { frenchErrors } from '@kata/card-games/messages';
export { default as example } from './example.ts?raw';

export function Page(): VNode | null {
  return setting.store.isLoaded ? <TheGame /> : null;
}

function TheGame(): VNode {
  const words = useMessages(theGameMessages);
  const messages = useMessages(gameMessages);
  const table = useTable(setting);
  const { game, view } = table;
  const names = namesOf(game.players, words.bots, messages.player);
  const [rules, setRules] = useState(view.rules);
  useLayoutEffect(() => {
    setRules(view.rules);
  }, [game]);

  function open(text: string): void {
    setting.store.set(readFile(text));
  }

  return (
    <div class="stage">
      <Board table={table} names={names} />
      <div class="stack">
        <Log lines={table.log.map((event) => words.event(event, names))} />
        <SetUp
          players={game.players}
          counts={[1, 2, 3, 4, 5]}
          bots={words.bots}
          bestBot={setting.bestBot}
          files={
            <CardFiles game={game} names={names} options={{ rules: view.rules }} onOpen={open} />
          }
          onStart={(players) => {
            setting.store.set(deal(theGame, players, { rules }));
          }}
        >
          <Select
            label={messages.rules}
            value={rules}
            choices={EDITIONS}
            nameOf={(edition) => words.editions[edition]}
            onChange={setRules}
          />
        </SetUp>
        <HowToPlay>
          <p>{words.rules}</p>
          <p>{useMessages(pageMessages).controls}</p>
        </HowToPlay>
      </div>
    </div>
  );
}
