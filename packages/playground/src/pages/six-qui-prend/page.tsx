import { sixQuiPrend } from '@kata/card-games';
import { sixQuiPrendMessages } from '@kata/card-games/messages';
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
import { readFile, setting } from './setting';
import './six-qui-prend.css';

export { frenchErrors } from '@kata/card-games/messages';
export { default as example } from './example.ts?raw';

/** In the form, no rounds stands for a game that goes on until somebody has 66 heads. */
const OPEN_ENDED = 0;

export function Page(): VNode | null {
  return setting.store.isLoaded ? <SixQuiPrend /> : null;
}

function SixQuiPrend(): VNode {
  const words = useMessages(sixQuiPrendMessages);
  const messages = useMessages(pageMessages);
  const table = useTable(setting);
  const { game, view } = table;
  const names = namesOf(game.players, words.bots, useMessages(gameMessages).player);
  const length = view.rounds ?? OPEN_ENDED;
  const [rounds, setRounds] = useState(length);
  useLayoutEffect(() => {
    setRounds(length);
  }, [game]);
  const told = table.log.filter(({ type }) => type !== 'chose');
  const options: Record<string, string> = length === OPEN_ENDED ? {} : { rounds: String(length) };

  function open(text: string): void {
    setting.store.set(readFile(text));
  }

  return (
    <div class="stage">
      <Board table={table} names={names} />
      <div class="stack">
        <Log lines={told.map((event) => words.event(event, names))} />
        <SetUp
          players={game.players}
          counts={[2, 3, 4, 5, 6, 7, 8, 9, 10]}
          bots={words.bots}
          bestBot={setting.bestBot}
          files={<CardFiles game={game} names={names} options={options} onOpen={open} />}
          onStart={(players) => {
            setting.store.set(deal(sixQuiPrend, players, rounds === OPEN_ENDED ? {} : { rounds }));
          }}
        >
          <Select
            label={messages.length}
            value={rounds}
            choices={[...new Set([OPEN_ENDED, 1, 2, 3, 5, length])]}
            nameOf={messages.rounds}
            onChange={setRounds}
          />
        </SetUp>
        <HowToPlay>
          <p>{words.rules}</p>
          <p>{messages.controls}</p>
        </HowToPlay>
      </div>
    </div>
  );
}
