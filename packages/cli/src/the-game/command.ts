import { Option, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { theGameDefinition as definition } from '@kata/card-games';
import type { TheGameEvent, TheGameMove, TheGameOptions } from '@kata/card-games';
import type { TheGameEdition, TheGameState, TheGameView } from '@kata/card-games';
import { theGameMessages } from '@kata/card-games/messages';
import type { CardGame } from '../cards/card-game';
import { playCards } from '../cards/play';
import { seatsOption } from '../cards/seats';
import { botsOption, playersOption, simulateCards } from '../cards/simulate';
import { resumeOption, saveOption } from '../play/game-files';
import { gamesOption } from '../play/simulation';
import { seedOption } from '../program/options';
import { addVerb } from '../program/verb';
import { paint } from '../terminal/style';
import type { Terminal } from '../terminal/terminal';
import { messages } from './messages';
import { showView } from './show';

export { frenchErrors } from '@kata/card-games/messages';

const game: CardGame<TheGameOptions, TheGameState, TheGameMove, TheGameView, TheGameEvent> = {
  definition,
  words: theGameMessages,
  moveHelp: { en: messages.en.moveHelp, fr: messages.fr.moveHelp },
  show: showView,
  style: (event, sentence) =>
    event.type === 'played' && event.backwards ? paint('green', sentence) : sentence,
};

function rulesOption(): Option<
  '--rules <rules>',
  undefined,
  'kata',
  undefined,
  false,
  TheGameEdition
> {
  return new Option('--rules <rules>', 'kata has cards 2 to 98, and official 2 to 99')
    .choices(['kata', 'official'] as const)
    .default('kata' as const);
}

export function define(subject: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(subject, {
    name: 'play',
    summary: 'play alone, or in a team of up to five people and bots',
    examples: [
      'kata the-game play',
      'kata the-game play --seats Julie Marc bot --rules official --save game.json',
      'kata the-game play --resume game.json',
    ],
  })
    .addOption(seatsOption(definition.bots))
    .addOption(rulesOption())
    .addOption(seedOption())
    .addOption(saveOption())
    .addOption(resumeOption(['seats', 'rules', 'seed']))
    .action(({ rules, ...options }) => playCards(terminal, game, options, { rules }));

  addVerb(subject, {
    name: 'simulate',
    summary: 'measure how often bots win; the score is the cards left',
    examples: [
      'kata the-game simulate --rules official',
      'kata the-game simulate --players 3 --bots greedy --games 10000 --seed 1',
    ],
  })
    .addOption(playersOption('from 1 to 5; by default, one for each bot'))
    .addOption(botsOption(definition.bots, ['planner']))
    .addOption(rulesOption())
    .addOption(gamesOption(500))
    .addOption(seedOption())
    .action(({ bots, players = bots.length, rules, games, seed }) =>
      simulateCards(terminal, game, {
        options: { players, rules },
        bots,
        games,
        seed,
        isTeam: true,
      }),
    );
}
