import { QueensBoard } from '@kata/queens';
import { frenchErrors as libraryErrors } from '@kata/queens/messages';
import type { VNode } from 'preact';
import { GameList } from '../../ui/game-list';
import { HowToPlay } from '../../ui/how-to-play';
import { frenchPuzzleErrors } from '../../ui/puzzle/errors';
import { puzzleMessages } from '../../ui/puzzle/messages';
import { OwnPuzzle } from '../../ui/puzzle/own-puzzle';
import { useMessages } from '../../visit/settings';
import { useShareLink } from '../../visit/share-link';
import { CountPanel } from './count-panel';
import { formatLine, gameOf, games, parseLine, readBoard } from './game';
import { pageMessages } from './messages';
import { Playfield } from './playfield';
import { SizeSelect } from './size-select';
import '../../ui/puzzle/puzzle.css';
import './queens.css';

export { default as example } from './example.ts?raw';
export const frenchErrors = { ...libraryErrors, ...frenchPuzzleErrors };

export function Page(): VNode {
  const shared = useMessages(puzzleMessages);
  const messages = useMessages(pageMessages);
  const { board } = games.value;
  useShareLink((query) => {
    games.start(gameOf(parseLine(query.get('board') ?? '')));
  });

  return (
    <div class="stage">
      <Playfield game={games.value} />
      <div class="stack">
        <section class="panel">
          <h2>{shared.newPuzzle}</h2>
          <SizeSelect
            label={messages.size}
            size={board.size}
            onChange={(size) => {
              games.start(gameOf(new QueensBoard(size)));
            }}
          />
        </section>
        <CountPanel />
        <OwnPuzzle
          label={messages.typeBoard}
          placeholder={'.Q..\n....'}
          games={games}
          parse={(text) => gameOf(readBoard(text))}
          shown={board}
          link={() => ({ board: formatLine(board) })}
        />
        <GameList games={games} />
        <HowToPlay>
          <p>{messages.controls}</p>
        </HowToPlay>
      </div>
    </div>
  );
}
