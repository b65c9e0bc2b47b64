import { Argument, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { eloSystem, formatResultPgn, houseSystem, parseResult } from '@kata/chess/club';
import type { ClubResult } from '@kata/chess/club';
import { clubMessages } from '@kata/chess/messages';
import { integer } from '../../program/options';
import { addVerb } from '../../program/verb';
import { formatTable } from '../../terminal/table';
import type { Terminal } from '../../terminal/terminal';
import { readClub, updateClub } from './club-file';
import { exportFile, isStandardOutput } from './export-file';
import { clubCommandMessages } from './messages';
import { formatPreview, formatRecording, formatResults, printList } from './reports';
import { today } from './today';

const SYSTEMS = { house: houseSystem, elo: eloSystem };

const formatScore = ({ white, result, black }: ClubResult): string =>
  `${white.name} ${result} ${black.name}`;

export function defineResults(chess: CommandUnknownOpts, terminal: Terminal): void {
  for (const define of [definePreview, defineRecord, defineTakeBack, defineSystem])
    define(chess, terminal);
  const games = chess.command('games').description('list and export the club’s rated games');
  defineList(games, terminal);
  defineExport(games, terminal);
}

function definePreview(chess: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(chess, {
    name: 'preview',
    summary: 'show two players’ ratings after a win, a draw and a loss',
    examples: ['kata chess preview Ada Bo'],
  })
    .argument('<white>')
    .argument('<black>')
    .action(async (white, black) => {
      const preview = (await readClub(terminal)).preview(white, black);
      terminal.result(preview, () => formatPreview(terminal, preview));
    });
}

function defineRecord(chess: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(chess, {
    name: 'record',
    summary: 'rate a game that was played on a real board',
    examples: ['kata chess record Ada Bo 1-0', 'kata chess record Bo Ada draw --date 2026-03-31'],
  })
    .argument('<white>')
    .argument('<black>')
    .argument('<result>', '1-0, 0-1 or 1/2-1/2', parseResult)
    .option('--date <date>', 'the day of the game, as YYYY-MM-DD; today by default')
    .action(async (white, black, score, { date = today() }) => {
      const { result, previous } = await updateClub(terminal, (club) => ({
        previous: club.results().at(-1),
        result: club.record(white, black, score, { date }),
      }));
      terminal.result(result, () => formatRecording(terminal, { status: 'recorded', result }));
      if (previous && formatScore(previous) === formatScore(result)) {
        const { repeated } = clubCommandMessages[terminal.language];
        terminal.remark(repeated(previous.number, `kata chess take-back ${result.number}`));
      }
    });
}

function defineTakeBack(chess: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(chess, {
    name: 'take-back',
    summary: 'withdraw a result; later ratings follow',
    examples: ['kata chess take-back 12'],
  })
    .argument('<number>', 'as "record" and "games list" show it', integer('number', { min: 1 }))
    .action(async (number) => {
      const { result, players } = await updateClub(terminal, (club) => {
        const result = club.takeBack(number);
        return {
          result,
          players: [result.white, result.black].map(({ name }) => club.player(name)),
        };
      });
      const game = formatScore(result);
      terminal.result(result, () => clubCommandMessages[terminal.language].takenBack(game));
      terminal.print(formatTable(players.map(({ name, rating }) => [name, String(rating)])));
    });
}

function defineSystem(chess: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(chess, {
    name: 'system',
    summary: 'show or choose the club’s rating system',
    examples: ['kata chess system elo', 'kata chess system elo --rerate'],
  })
    .addArgument(
      new Argument('[system]', 'for the games to come').choices(['house', 'elo'] as const),
    )
    .option('--rerate', 'rate every past game again under it too')
    .action(async (id, { rerate }) => {
      const club = await (id === undefined && !rerate
        ? readClub(terminal)
        : updateClub(terminal, (latest) => {
            latest.setSystem(id ? SYSTEMS[id] : latest.system, { rerate });
            return latest;
          }));
      const { id: system } = club.system;
      const messages = clubCommandMessages[terminal.language];
      terminal.result({ system }, () =>
        messages.system(clubMessages[terminal.language].system(system)),
      );
      if (id && club.results().some((result) => result.system !== id))
        terminal.print(messages.fromNowOn);
    });
}

function defineList(games: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(games, {
    name: 'list',
    summary: 'list the results, oldest first',
    examples: ['kata chess games list --player Ada'],
  })
    .option('--player <name>', 'only this player’s')
    .action(async ({ player }) => {
      const results = (await readClub(terminal)).results(player);
      printList(terminal, results, () => formatResults(terminal, results));
    });
}

function defineExport(games: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(games, {
    name: 'export',
    summary: 'write the games as PGN',
    examples: ['kata chess games export season.pgn'],
  })
    .argument('[file]', 'standard output by default', '-')
    .option('--player <name>', 'only this player’s')
    .option('--force', 'replace the file if it exists')
    .action(async (file, options) => {
      const results = (await readClub(terminal)).results(options.player);
      const isPrinted = await isStandardOutput(terminal, file);
      const texts: string[] = [];
      for (const [done, result] of results.entries()) {
        const pgn = formatResultPgn(result);
        if (isPrinted) terminal.result({ number: result.number, pgn }, () => pgn.slice(0, -1));
        else texts.push(pgn);
        terminal.progress.update({ done, total: results.length });
        await terminal.drain();
      }
      if (!isPrinted) await exportFile(terminal, file, texts.join(''), options);
    });
}
