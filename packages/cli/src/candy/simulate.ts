import { Option, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { candyBots, rateCandyLevelAsync, type CandyBotName } from '@kata/candy';
import { candyMessages } from '@kata/candy/messages';
import { formatSimulation, gamesOption } from '../play/simulation';
import { seedOption } from '../program/options';
import { addVerb } from '../program/verb';
import { paint } from '../terminal/style';
import type { Terminal } from '../terminal/terminal';
import { countOption, rulesOption, tuneLevel } from './settings';
import { openLevel } from './source';

export function defineSimulate(subject: CommandUnknownOpts, terminal: Terminal): void {
  const names = Object.keys(candyBots) as CandyBotName[];
  addVerb(subject, {
    name: 'simulate',
    summary: 'rate a level by how often each bot wins it',
    examples: ['kata candy simulate 3', 'kata candy simulate level.json --moves 25 --bots greedy'],
  })
    .argument('<level>', 'a built-in level from 1 to 10, or a level file')
    .addOption(gamesOption(200))
    .addOption(new Option('--bots <bot...>', 'these bots alone').choices(names))
    .addOption(new Option('--bot <name>', 'this bot alone').choices(names).conflicts('bots'))
    .addOption(countOption('colours', "in place of the level's"))
    .addOption(countOption('moves', "in place of the level's"))
    .addOption(rulesOption())
    .addOption(seedOption())
    .action(async (name, { games, bot, bots = bot ? [bot] : names, seed, ...settings }) => {
      const level = tuneLevel(await openLevel(terminal, name), settings);
      const rating = await rateCandyLevelAsync(level, {
        games,
        seed,
        bots: [...new Set(bots)],
        signal: terminal.signal,
        onProgress: (progress) => {
          terminal.progress.update(progress);
        },
      });
      terminal.progress.end();
      terminal.result({ level: level.name, ...rating }, () => {
        const messages = candyMessages[terminal.language];
        const result = { ...rating, seats: rating.bots, draws: 0, unfinished: 0 };
        const labels = rating.bots.map((rated) => messages.bots[rated.bot]);
        const table = formatSimulation(terminal, result, labels);
        return `${paint('bold', messages.levelName(level))}\n${table}`;
      });
    });
}
