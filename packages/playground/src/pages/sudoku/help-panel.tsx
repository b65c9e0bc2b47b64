import { findSudokuCandidates } from '@kata/puzzle-solver';
import { sudokuMessages } from '@kata/puzzle-solver/messages';
import type { VNode } from 'preact';
import { Action } from '../../ui/action';
import { bringIntoView, useBroughtIntoView } from '../../ui/bring-into-view';
import { puzzleMessages } from '../../ui/puzzle/messages';
import { useMessages } from '../../visit/settings';
import { entriesOf, followHint, gameOf, isDraft } from './game';
import { games } from './games';
import { pageMessages } from './messages';
import type { Session } from './use-session';

/** The reason for a hint, one step at a time, and the other ways of being helped. */
export function HelpPanel({ session }: { session: Session }): VNode {
  const { game, advice, change } = session;
  const shared = useMessages(puzzleMessages);
  const messages = useMessages(pageMessages);
  const steps = advice?.hint.status === 'hint' ? advice.hint.steps.length : 0;
  const hasNextStep = advice !== undefined && advice.step + 1 < steps;
  const isOver = isDraft(game) || game.grid.estGagnant();
  useBroughtIntoView('.sudoku-advice', advice?.hint);

  function follow(): void {
    if (hasNextStep) session.setAdvice({ ...advice, step: advice.step + 1 });
    else if (advice) change(followHint(game, advice.hint));
  }

  function fillMarks(): void {
    change({ ...game, marks: findSudokuCandidates(game.grid) });
    bringIntoView('.playfield');
  }

  function solve(): void {
    void session.solve();
    bringIntoView('.playfield');
  }

  function restart(): void {
    games.start(gameOf(game.puzzle));
  }

  return (
    <section class="panel">
      <h2>{messages.help}</h2>
      <div class="puzzle-pairs sudoku-advice">
        <Action
          onPress={follow}
          isEnabled={advice !== undefined && entriesOf(advice.hint).length > 0}
        >
          {hasNextStep ? shared.forward : messages.apply}
        </Action>
        <Action onPress={session.setAdvice} isEnabled={advice !== undefined}>
          {messages.closeHint}
        </Action>
        <div class="sudoku-reason" aria-live="polite">
          <Reason session={session} />
        </div>
      </div>
      <div class="actions">
        <Action onPress={fillMarks} isEnabled={!isOver}>
          {messages.fillMarks}
        </Action>
        <Action onPress={solve} isEnabled={!isOver}>
          {shared.solve}
        </Action>
        <Action onPress={restart}>{shared.restart}</Action>
      </div>
    </section>
  );
}

function Reason({ session: { advice, grade } }: { session: Session }): VNode {
  const words = useMessages(sudokuMessages);
  const messages = useMessages(pageMessages);
  if (!advice) return <p class="muted">{grade ? words.grade(grade) : messages.askForHint}</p>;
  const { hint, step } = advice;
  const lines = words.hint(hint).split('\n');
  // Every step takes its room, so that the panel keeps its height from one to the next.
  return (
    <>
      {lines.map((line, index) => (
        <p
          key={index === step ? line : index}
          style={{ visibility: index === step ? 'visible' : 'hidden' }}
        >
          {lines.length > 1 && <span class="muted">{`${index + 1} / ${lines.length} `}</span>}
          {line}
        </p>
      ))}
    </>
  );
}
