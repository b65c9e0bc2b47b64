import type { VNode } from 'preact';
import { CardPage } from '../../games/cards/card-page';
import { Select } from '../../ui/select';
import { useMessages } from '../../visit/settings';
import { Board } from './board';
import { pageMessages } from './messages';
import { setting } from './setting';
import './six-qui-prend.css';

export { frenchErrors } from '@kata/card-games/messages';
export { default as example } from './example.ts?raw';

/** In the form, no rounds stands for a game that goes on until somebody has 66 heads. */
const OPEN_ENDED = 0;

export function Page(): VNode {
  const messages = useMessages(pageMessages);
  return (
    <CardPage
      game={setting}
      Board={Board}
      controls={messages.controls}
      isLogged={({ type }) => type !== 'chose'}
      fields={({ rounds }, set) => (
        <Select
          label={messages.length}
          value={rounds ?? OPEN_ENDED}
          choices={[...new Set([OPEN_ENDED, 1, 2, 3, 5, rounds ?? OPEN_ENDED])]}
          nameOf={messages.rounds}
          onChange={(rounds) => {
            set(rounds === OPEN_ENDED ? {} : { rounds });
          }}
        />
      )}
    />
  );
}
