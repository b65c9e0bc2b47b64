import { candyDefinition, candyLevels } from '@kata/candy';
import { candyMessages } from '@kata/candy/messages';
import { GameTable } from '@kata/core';
import { itemAt } from '@kata/core/toolkit';
import type { Scene } from '../terminal/scene';
import { widthOf } from '../terminal/table';
import { drawBoard } from './draw';
import { commandMessages } from './messages';

const LEVEL = 3;
const BOARD_WIDTH = 40;

/** Shows the board before and after the move that scored most. */
export const scene: Scene = async (terminal) => {
  const level = itemAt(candyLevels, LEVEL - 1);
  const players = [{ name: '', bot: 'look-ahead' }];
  const table = GameTable.start(candyDefinition, { players, options: { level }, seed: 'demo' });
  const { match } = table;
  const turns = [];
  while (!match.isOver) {
    const before = match.view(0);
    const events = (await table.playBot()) ?? [];
    const { move } = itemAt(match.history, match.history.length - 1);
    const scores = events.flatMap((event) => (event.type === 'score' ? event.points : []));
    const points = scores.reduce((sum, score) => sum + score, 0);
    turns.push({ move, points, before, after: match.view(0) });
  }
  const best = turns.reduce((most, turn) => (turn.points > most.points ? turn : most));
  const after = drawBoard(best.after);
  const boards = drawBoard(best.before).map(
    (line, row) => line + ' '.repeat(BOARD_WIDTH - widthOf(line)) + itemAt(after, row),
  );
  const { status, score, stars } = match.view(0);
  const messages = commandMessages[terminal.language];
  const outcome = candyMessages[terminal.language].outcome({ status, score, stars });
  return {
    title: messages.demoTitle,
    text: [outcome, messages.demoMove(best.move, String(best.points)), ...boards].join('\n'),
    next: `kata candy play ${LEVEL}`,
    data: { level: level.name, status, score, stars, moves: turns.map(({ move }) => move) },
  };
};
