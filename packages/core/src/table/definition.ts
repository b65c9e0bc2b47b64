import type { GameFile } from '../game/game-file';
import type { Bot, Rules, Seat } from '../game/rules';
import type { Random } from '../random/random';
import { checkArray, checkFunction, checkObject } from '../toolkit/checks';
import type { AbortOptions, ProgressOptions } from '../toolkit/work';
import type { Arbiter } from './arbiter';

/** A `Bot`, or one that thinks long and answers later. */
export type TableBot<View, Move> = (
  view: View,
  random: Random,
  seat: Seat,
  options: AbortOptions & ProgressOptions<unknown>,
) => Move | Promise<Move>;

/**
 * All that it takes to seat people and bots at a game. Its bots answer at once, and so also serve
 * for `simulate`, unless `Player` is given as `TableBot`.
 */
export interface GameDefinition<Options, State, Move, View, Event, Player = Bot<View, Move>> {
  readonly rules: Rules<Options, State, Move, View, Event>;
  /** By the names that game files know them by, the weakest first. */
  readonly bots: Readonly<Record<string, Player>>;
  /** The bot that advises people. Without one, the game has no hints. */
  readonly hintBot?: Player;
  readonly seats: {
    readonly min: number;
    readonly max: number;
    /** Who sits down when nobody says: a bot's name, or `null` for a person. */
    readonly usual: readonly (string | null)[];
  };
  defaultOptions(seats: number): Options;
  /** People who share a screen must not see each other's views. */
  readonly hasSecrets?: boolean;
  /** Whose hand explains the end of the game, given the spectator's last view. Nobody's by default. */
  shownAtEnd?(view: View): Seat | null;
  /** For a game that keeps more than its moves. It reads the file's `extra`, or refuses it. */
  arbiter?(file: GameFile): Arbiter<Move, View, Event>;
}

/** A definition whose bots may answer at once or later. */
export type AnyDefinition<Options, State, Move, View, Event> = GameDefinition<
  Options,
  State,
  Move,
  View,
  Event,
  TableBot<View, Move>
>;

/** Refuses what is plainly not a definition, such as a game's rules. */
export function checkDefinition(game: unknown): void {
  const { rules, bots, seats, defaultOptions } = checkObject(game, 'game');
  checkObject(rules, 'game.rules');
  checkObject(bots, 'game.bots');
  checkArray(checkObject(seats, 'game.seats').usual, 'game.seats.usual');
  checkFunction(defaultOptions, 'game.defaultOptions');
}
