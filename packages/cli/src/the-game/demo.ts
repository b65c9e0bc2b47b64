import { theGame, theGameBots, type TheGameEvent } from '@kata/card-games';
import { theGameMessages } from '@kata/card-games/messages';
import { createRandom, Match } from '@kata/core';
import type { Scene } from '../terminal/scene';
import { messages } from './messages';
import { showPiles } from './show';

const SEED = 'demo 2';

export const scene: Scene = ({ language }) => {
  const words = theGameMessages[language];
  const names = [words.bots.planner];
  const match = Match.start(theGame, { players: 1, rules: 'official' }, SEED);
  const [planner, random] = [theGameBots.planner(), createRandom(SEED)];
  const events: TheGameEvent[] = [];
  while (!match.isOver) events.push(...match.play(planner(match.view(0), random)));

  const turns = events.filter(({ type }) => type === 'turn-ended').length;
  const firstTurn = events.slice(0, events.findIndex(({ type }) => type === 'turn-ended') + 1);
  const view = match.view(null);
  return {
    title: messages[language].demoTitle,
    text: [
      ...firstTurn.map((event) => words.event(event, names)),
      messages[language].demoSkip(turns),
      showPiles(view, language),
      words.status(view, names),
    ].join('\n'),
    next: 'kata the-game play',
    data: { seed: SEED, status: view.status, cardsLeft: match.scores[0] },
  };
};
