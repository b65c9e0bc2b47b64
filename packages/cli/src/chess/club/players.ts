import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Club, Player } from '@kata/chess/club';
import { parseFile } from '../../files/input';
import { integer } from '../../program/options';
import { addVerb } from '../../program/verb';
import { oneLine } from '../../terminal/style';
import type { Terminal } from '../../terminal/terminal';
import { readClub, updateClub } from './club-file';
import { exportFile, isStandardOutput } from './export-file';
import { clubCommandMessages } from './messages';
import { formatRanking, formatStatistics, printList } from './reports';

const MAX_CSV_BYTES = 10_000_000;
const PRIOR_GAMES = 'rated games played elsewhere; Elo’s K is 40 until a player has 30';
const rating = integer('--rating');
const priorGames = integer('--prior-games');

/** Only two verbs need the CSV parser. */
const loadCsv = (): Promise<typeof import('./players-csv')> => import('./players-csv');

export function definePlayers(chess: CommandUnknownOpts, terminal: Terminal): void {
  const players = chess.command('players').description('keep the club’s list of players');
  const verbs = [
    defineAdd,
    defineList,
    defineShow,
    defineRename,
    defineRetirement,
    defineCorrect,
    defineImport,
    defineExport,
  ];
  for (const define of verbs) define(players, terminal);
}

function defineAdd(players: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(players, {
    name: 'add',
    summary: 'add a player',
    examples: ['kata chess players add "Ada Roy" --rating 1703'],
  })
    .argument('<name>')
    .option('--rating <rating>', 'the starting rating; 1500 by default', rating)
    .option('--prior-games <count>', PRIOR_GAMES, priorGames)
    .action(async (name, start) => {
      const player = await updateClub(terminal, (club) => club.addPlayer(name, start));
      terminal.result(player, () => clubCommandMessages[terminal.language].added(player));
    });
}

function defineList(players: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(players, {
    name: 'list',
    summary: 'list the players by rating',
    examples: ['kata chess players list'],
  })
    .option('--all', 'include retired players')
    .action(async ({ all }) => {
      const ranking = (await readClub(terminal)).players({ includeRetired: all });
      printList(terminal, ranking, () => formatRanking(terminal, ranking));
    });
}

function defineShow(players: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(players, {
    name: 'show',
    summary: 'show a player’s statistics and rating chart',
    examples: ['kata chess players show Ada'],
  })
    .argument('<name>')
    .action(async (name) => {
      const club = await readClub(terminal);
      const player = club.player(name);
      const history = club.ratingHistory(name);
      terminal.result({ ...player, history }, () => formatStatistics(terminal, player, history));
    });
}

function defineRename(players: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(players, {
    name: 'rename',
    summary: 'change a player’s name, and keep their games',
    examples: ['kata chess players rename Ada "Ada Roy"'],
  })
    .argument('<name>')
    .argument('<new-name>')
    .action(async (name, newName) => {
      const player = await updateClub(terminal, (club) => club.renamePlayer(name, newName));
      terminal.result(player, () =>
        clubCommandMessages[terminal.language].renamed(oneLine(name), player.name),
      );
    });
}

function defineRetirement(players: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(players, {
    name: 'retire',
    summary: 'take a player off the list, and keep their games',
    examples: ['kata chess players retire Ada'],
  })
    .argument('<name>')
    .action(async (name) => {
      const player = await updateClub(terminal, (club) => club.retirePlayer(name));
      terminal.result(player, () => clubCommandMessages[terminal.language].retired(player.name));
    });
  addVerb(players, {
    name: 'reinstate',
    summary: 'bring a retired player back',
    examples: ['kata chess players reinstate Ada'],
  })
    .argument('<name>')
    .action(async (name) => {
      const player = await updateClub(terminal, (club) => club.reinstatePlayer(name));
      terminal.result(player, () => clubCommandMessages[terminal.language].reinstated(player));
    });
}

function defineCorrect(players: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(players, {
    name: 'correct',
    summary: 'correct where a player started; later ratings follow',
    examples: ['kata chess players correct Ada --rating 1730'],
  })
    .argument('<name>')
    .option('--rating <rating>', 'the starting rating', rating)
    .option('--prior-games <count>', PRIOR_GAMES, priorGames)
    .action(async (name, start) => {
      const player = await updateClub(terminal, (club) => club.correctPlayer(name, start));
      terminal.result(player, () => clubCommandMessages[terminal.language].corrected(player));
    });
}

function defineImport(players: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(players, {
    name: 'import',
    summary: 'add the players of a CSV file: all of them or, at a fault, none',
    examples: ['kata chess players import members.csv'],
  })
    .argument('<file>', 'with the columns "name" and "rating"; - for standard input')
    .option('--rating <rating>', 'for the players who have none', rating)
    .action(async (file, options) => {
      const { parsePlayers } = await loadCsv();
      const read = await parseFile(terminal, file, MAX_CSV_BYTES, (bytes) =>
        parsePlayers(bytes, options.rating),
      );
      const imported = await updateClub(terminal, (club) =>
        read.map((player) => admit(club, player)),
      );
      const messages = clubCommandMessages[terminal.language];
      for (const player of imported) {
        terminal.result(player, () =>
          (player.added ? messages.added : messages.alreadyThere)(player),
        );
      }
      const added = imported.filter((player) => player.added).length;
      terminal.print(messages.imported(added, imported.length - added));
    });
}

/** A player whom the club already has keeps the rating that their games gave them. */
function admit(
  club: Club,
  { name, rating, priorGames, retired }: Player,
): Player & { added: boolean } {
  const added = !club.hasPlayer(name);
  if (added) club.addPlayer(name, { rating, priorGames });
  if (added && retired) club.retirePlayer(name);
  return { ...club.player(name), added };
}

function defineExport(players: CommandUnknownOpts, terminal: Terminal): void {
  addVerb(players, {
    name: 'export',
    summary: 'write every player as CSV',
    examples: ['kata chess players export members.csv'],
  })
    .argument('[file]', 'standard output by default', '-')
    .option('--force', 'replace the file if it exists')
    .action(async (file, options) => {
      const { CSV_HEADINGS, formatPlayerRow } = await loadCsv();
      const all = (await readClub(terminal)).players({ includeRetired: true });
      const lines = [CSV_HEADINGS, ...all.map(formatPlayerRow)];
      if (await isStandardOutput(terminal, file)) printList(terminal, all, () => lines.join('\n'));
      // Without a byte order mark, Excel does not read a file as UTF-8.
      else await exportFile(terminal, file, `\ufeff${lines.join('\r\n')}\r\n`, options);
    });
}
