import { theGameMessages } from '@kata/card-games/messages';
import type { VNode } from 'preact';
import { CardPage } from '../../games/cards/card-page';
import { gameMessages } from '../../games/messages';
import { Select } from '../../ui/select';
import { useMessages } from '../../visit/settings';
import { Board } from './board';
import { pageMessages } from './messages';
import { setting } from './setting';
import './the-game.css';

export { frenchErrors } from '@kata/card-games/messages';
export { default as example } from './example.ts?raw';

export function Page(): VNode {
  const { editions } = useMessages(theGameMessages);
  const { controls } = useMessages(pageMessages);
  const messages = useMessages(gameMessages);
  return (
    <CardPage
      game={setting}
      Board={Board}
      controls={controls}
      fields={({ rules = 'kata' }, set) => (
        <Select
          label={messages.rules}
          value={rules}
          choices={['kata', 'official']}
          nameOf={(edition) => editions[edition]}
          onChange={(rules) => {
            set({ rules });
          }}
        />
      )}
    />
  );
}
