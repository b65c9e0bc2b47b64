import { sixQuiPrendBots, sixQuiPrendDefinition } from '@kata/card-games';
import { sixQuiPrendMessages } from '@kata/card-games/messages';
import { GameTable } from '@kata/core';
import type { Scene } from '../terminal/scene';
import { messages } from './messages';
import { showRows, showScores } from './show';

const SEED = 'demo 1';

export const scene: Scene = async ({ language }) => {
  const words = sixQuiPrendMessages[language];
  const names = [words.bots.monteCarlo, 'A', 'B', 'C'];
  const monteCarlo = sixQuiPrendBots.monteCarlo({ samples: 400 });
  const game = { ...sixQuiPrendDefinition, bots: { ...sixQuiPrendDefinition.bots, monteCarlo } };
  const players = names.map((name, seat) => ({ name, bot: seat === 0 ? 'monteCarlo' : 'greedy' }));
  const options = { players: names.length, rounds: 1 };
  const table = GameTable.start(game, { players, options, seed: SEED });
  while (!table.match.isOver) await table.playBot();
  const view = table.match.view(null);
  const lines = [showRows(view, language), showScores(view, names, language)];
  return {
    title: messages[language].demoTitle,
    text: [...lines, words.status(view, names)].join('\n'),
    next: 'kata six-qui-prend play',
    data: { seed: SEED, scores: view.scores, winners: view.winners },
  };
};
