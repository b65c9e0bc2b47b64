import { scrambleTaquin, solveTaquin } from '@kata/puzzle-solver';
import { searchMessages, taquinMessages } from '@kata/puzzle-solver/messages';
import type { Scene } from '../terminal/scene';

const MOVES_SHOWN = 16;

export const scene: Scene = ({ language }) => {
  const taquin = scrambleTaquin({ moves: 36, seed: 16 });
  const result = solveTaquin(taquin);
  const moves = result.status === 'solved' ? result.moves : [];
  const words = taquinMessages[language];
  return {
    title: words.name,
    text: [
      taquin.toString(),
      searchMessages[language].outcome(result),
      words.moves(moves.slice(0, MOVES_SHOWN)) + (moves.length > MOVES_SHOWN ? ' …' : ''),
    ].join('\n'),
    next: 'kata taquin scramble | kata taquin solve -',
    data: { board: taquin, moves },
  };
};
