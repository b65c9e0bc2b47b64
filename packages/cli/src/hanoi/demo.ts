import { Contexte, countHanoiMoves, Hanoi, solveHanoi } from '@kata/puzzle-solver';
import { hanoiMessages, searchMessages } from '@kata/puzzle-solver/messages';
import type { Scene } from '../terminal/scene';
import { messages } from './messages';

export const scene: Scene = ({ language }) => {
  const moves = [...solveHanoi(new Hanoi(3))];
  const searched = new Contexte(new Hanoi(7)).resoudre().length - 1;
  const counted = countHanoiMoves(new Hanoi(64));
  const words = messages[language];
  const count = searchMessages[language].moves;
  return {
    title: hanoiMessages[language].name,
    text: [
      words.discs(3, moves.map(({ from, to }) => `${from + 1}→${to + 1}`).join('  ')),
      words.searched(7, count(searched)),
      words.discs(64, count(counted)),
    ].join('\n'),
    next: 'kata hanoi solve 64 --limit 10',
    data: { moves, lengths: { 7: String(searched), 64: counted } },
  };
};
