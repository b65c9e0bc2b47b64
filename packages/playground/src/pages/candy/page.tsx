import type { VNode } from 'preact';
import { GameList } from '../../ui/game-list';
import { HowToPlay } from '../../ui/how-to-play';
import { useMessages } from '../../visit/settings';
import { CandyArt, CandyDefinitions } from './art';
import './candy.css';
import { Counters } from './counters';
import { games, levelOf } from './games';
import { pageMessages } from './messages';
import { Playfield } from './playfield';
import { FreePlay, Levels } from './set-up';
import { useCandy } from './use-candy';

export { frenchErrors } from '@kata/candy/messages';
export { default as example } from './example.ts?raw';

export function Page(): VNode {
  const messages = useMessages(pageMessages);
  const play = useCandy();
  return (
    <div class="stage candy">
      <CandyDefinitions />
      <Counters view={play.view} level={levelOf(play.table)} />
      <Playfield play={play} />
      <div class="stack">
        <Levels play={play} />
        <FreePlay play={play} />
        <GameList games={games} />
        <HowToPlay>
          <p>{messages.controls}</p>
          <p class="candy-legend">
            <CandyArt colour={0} special="h" /> {messages.striped}
          </p>
          <p class="candy-legend">
            <CandyArt colour={3} special="p" /> {messages.wrapped}
          </p>
          <p class="candy-legend">
            <CandyArt colour={null} special="r" /> {messages.rainbow}
          </p>
          <p>{messages.combinations}</p>
        </HowToPlay>
      </div>
    </div>
  );
}
