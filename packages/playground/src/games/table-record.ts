import { formatGameFile, GameTable, parseGameFile } from '@kata/core';
import type { AnyDefinition, GameFile } from '@kata/core';

/** A page never sees the state. */
export type Definition<Options, Move, View, Event> = AnyDefinition<
  Options,
  unknown,
  Move,
  View,
  Event
>;
export type Table<Options, Move, View, Event> = GameTable<Options, unknown, Move, View, Event>;

/** What can be told of a table whatever its game. */
export type AnyTable = Pick<
  Table<unknown, unknown, unknown, unknown>,
  'match' | 'players' | 'isBot' | 'save'
>;

/** A table is stored as the game file of the `kata` command. */
export const writeTable = (table: AnyTable): object =>
  JSON.parse(formatGameFile(table.save())) as object;

export const readTable = <Options, Move, View, Event>(
  definition: Definition<Options, Move, View, Event>,
  data: unknown,
): Table<Options, Move, View, Event> => GameTable.load(definition, parseGameFile(data));

/** The name and the text of a game's file, which the `kata` command opens too. */
export const namedFile = (file: GameFile): [string, string] => [
  `${file.save.game}.json`,
  formatGameFile(file),
];

/** The number of moves that people have made. */
export const decisionsAt = (table: AnyTable): number =>
  table.match.history.filter(({ seat }) => !table.isBot(seat)).length;

/** Bots that open the play leave nothing to lose, unless they are all that there is to watch. */
export const isPlayed = (table: AnyTable): boolean =>
  isWatched(table) ? table.match.canUndo : decisionsAt(table) > 0;

export const isWatched = ({ players }: AnyTable): boolean =>
  players.every(({ bot }) => bot !== undefined);
