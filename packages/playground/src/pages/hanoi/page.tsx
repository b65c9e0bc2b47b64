import { countHanoiMoves, type Hanoi } from '@kata/puzzle-solver';
import { hanoiMessages, searchMessages } from '@kata/puzzle-solver/messages';
import { frenchErrors as libraryErrors } from '@kata/puzzle-solver/messages';
import type { VNode } from 'preact';
import { frenchPuzzleErrors } from '../../ui/puzzle/errors';
import { MovePlayfield } from '../../ui/puzzle/move-playfield';
import { MoveStage } from '../../ui/puzzle/move-stage';
import { useMoveSession } from '../../ui/puzzle/use-move-session';
import { useStateFor } from '../../ui/use-state-for';
import { useMessages } from '../../visit/settings';
import { HanoiBoard } from './board';
import { hanoiPuzzle, games, topDisc, type Move } from './game';
import { pageMessages } from './messages';
import { SetUpForm } from './set-up-form';
import './hanoi.css';

export { default as example } from './example.ts?raw';
export const frenchErrors = { ...libraryErrors, ...frenchPuzzleErrors };

const createWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function Page(): VNode {
  const words = useMessages(hanoiMessages);
  const { moves } = useMessages(searchMessages);
  const messages = useMessages(pageMessages);
  const session = useMoveSession(hanoiPuzzle, games, createWorker);
  const { game, shown, begin } = session;
  const [held, setHeld] = useStateFor<number>(session.aside ?? game);

  function choose(peg: number): void {
    if (held === peg) setHeld();
    else if (held === undefined && topDisc(shown, peg)) setHeld(peg);
    // From an empty peg, the library refuses the move and says why.
    else session.play([held ?? peg, peg]);
  }

  const describe = ([from, to]: Move, before: Hanoi): string =>
    words.move({ disc: topDisc(before, from) ?? 0, from, to });

  return (
    <MoveStage
      session={session}
      createWorker={createWorker}
      parameter="pegs"
      typing={messages.typePegs}
      placeholder="4 1/3/2"
      controls={messages.controls}
      form={<SetUpForm onSetUp={begin} />}
    >
      <MovePlayfield
        class="hanoi"
        session={session}
        goal={messages.goal(moves(countHanoiMoves(game.start)))}
        prompt={held === undefined ? undefined : messages.holding(topDisc(shown, held) ?? 0)}
        describe={describe}
      >
        <HanoiBoard
          hanoi={shown}
          held={held}
          hinted={session.hinted}
          onPeg={choose}
          onDrop={session.play}
        />
      </MovePlayfield>
    </MoveStage>
  );
}
