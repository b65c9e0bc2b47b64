import { countQueens, findQueens } from '@kata/queens';
import { queensMessages } from '@kata/queens/messages';
import type { Scene } from '../terminal/scene';
import { formatSolution } from './solution';

export const scene: Scene = ({ language }) => {
  const words = queensMessages[language];
  const rows = findQueens(8, { seed: 'demo' }) ?? [];
  const counts = [8, 13].map((n) => ({ n, solutions: countQueens(n) }));
  return {
    title: words.title,
    text: [words.goal(8), formatSolution(rows), ...counts.map(words.count)].join('\n'),
    next: 'kata queens count 16',
    data: { rows, counts },
  };
};
