import { formatGameFile, Match, parseGameFile, randomSeed } from '@kata/core';
import type { GameFile, Language, Participant, PlayedMove, Seed } from '@kata/core';
import { checkInteger, checkNumber, checkObject, checkOneOf, checkTurn } from '@kata/core/toolkit';
import { chess, type ChessEvent, type ChessView } from '../game/rules';
import type { ChessMove, ChessOptions, ChessState, MoveRecord } from '../game/state';
import { parseFen } from '../position/fen';
import { parseMove } from '../position/moves';
import { START_FEN } from '../notation/read-fen';
import { COLOURS, type Colour } from '../board/piece';
import type { Position } from '../position/position';
import { Clock } from './clock';
import type { PlayerEntry } from './document';
import { clubError } from './errors';
import { readClock, readIdentity, writeExtra, type GameIdentity } from './game-extra';
import type { TimeControl } from './time-control';

export interface ClubGameOptions extends ChessOptions {
  /** White, then Black. */
  readonly players: readonly [Participant, Participant];
  readonly timeControl?: TimeControl;
  /** Kept in the save, for bots to draw on. */
  readonly seed?: Seed;
}

export interface ClubMoveOptions {
  /** Who acts: the side to play by default. Either side may resign, or offer or answer a draw. */
  readonly colour?: Colour;
  /** Of the pieces' letters, for a move given as text. */
  readonly language?: Language;
}

/** Throws unless the game is a rated one. */
export let identityOf: (game: ClubGame) => GameIdentity;

/**
 * A game with its players and its clock, which a game file holds whole. `Club.startGame` begins a
 * rated one. As for `Clock`, `now` is in milliseconds from any fixed moment.
 */
export class ClubGame {
  /** White, then Black. */
  readonly players: readonly Participant[];

  readonly #match: Match<ChessOptions, ChessState, ChessMove, ChessView, ChessEvent>;
  readonly #clock: Clock | null;
  readonly #identity: GameIdentity | null;
  /** What each move or action so far led to. */
  readonly #steps: (readonly ChessEvent[])[] = [];

  private constructor(file: GameFile) {
    this.#match = Match.load(chess, file.save);
    checkInteger(file.players.length, 'players.length', { min: 2, max: 2 });
    this.players = file.players;
    this.#clock = readClock(file);
    this.#identity = readIdentity(file);
    while (this.#match.canUndo) this.#match.undo();
    const isUsual =
      this.view.fen === START_FEN && this.players.every(({ bot }) => bot === undefined);
    if (this.isRated && !isUsual) throw clubError('club-game-handicapped');
    for (let step = this.#match.redo(); step; step = this.#match.redo()) this.#steps.push(step);
  }

  static {
    identityOf = (game) => {
      if (!(#identity in checkObject(game, 'game'))) throw clubError('not-a-club-game');
      if (!game.#identity) throw clubError('club-game-unrated');
      return game.#identity;
    };
  }

  /** Begins an unrated game, which needs no club. */
  static start(options: ClubGameOptions): ClubGame {
    checkObject(options, 'options', ['players', 'timeControl', 'seed', 'fen', 'chess960']);
    const { players, timeControl, seed, ...setUp } = options;
    const extra = writeExtra(null, timeControl === undefined ? null : new Clock(timeControl), 0);
    return ClubGame.load({ players, save: Match.start(chess, setUp, seed).save(), extra });
  }

  /** Opens what `save` or `parseGameFile` gave, and checks every move. Its clock is stopped. */
  static load(file: GameFile): ClubGame {
    return new ClubGame(parseGameFile(formatGameFile(file)));
  }

  get isRated(): boolean {
    return this.#identity !== null;
  }

  get timeControl(): TimeControl | null {
    return this.#clock?.timeControl ?? null;
  }

  /** The status, the outcome and the position, as plain JSON. Its `seat` is `null`. */
  get view(): ChessView {
    return this.#match.view(null);
  }

  get position(): Position {
    const { fen, chess960 } = this.view;
    return parseFen(fen, { chess960 });
  }

  /** The moves on the board so far. */
  get history(): MoveRecord[] {
    return this.#steps.flat().filter((event) => event.type === 'moved');
  }

  get canUndo(): boolean {
    return !this.isRated && this.#match.canUndo;
  }

  get canRedo(): boolean {
    return this.#match.canRedo;
  }

  /** `null` in a game with no clock. */
  remainingMs(now: number): Record<Colour, number> | null {
    return this.#clock?.remainingMs(now) ?? null;
  }

  /** Runs the time of the side to play. Without this, the clock starts at the next move. */
  startClock(now: number): void {
    const { turn, outcome } = this.view;
    if (outcome || this.#clock?.fallenFlag(now)) this.stopClock(now);
    else this.#clock?.start(turn, now);
  }

  stopClock(now: number): void {
    this.#clock?.stop(now);
  }

  /** Ends the game if a flag has fallen, and returns what happened. Call it from a timer. */
  checkFlag(now: number): readonly ChessEvent[] {
    const fallen = this.#clock?.fallenFlag(now);
    return fallen && !this.#match.isOver ? this.#advance({ action: 'flag' }, fallen, now) : [];
  }

  /**
   * Plays a move or an action such as `{ action: 'resign' }`, and returns what happened. If a flag
   * fell first, the game ends by that instead. The action `flag` does no more than `checkFlag`.
   */
  play(
    move: ChessMove | string,
    now: number,
    options: ClubMoveOptions = {},
  ): readonly ChessEvent[] {
    checkObject(options, 'options', ['colour', 'language']);
    const { colour = this.view.turn, language } = options;
    checkOneOf(colour, 'colour', COLOURS);
    const late = this.checkFlag(checkNumber(now, 'now'));
    if (late.length > 0) return late;
    if (this.#match.isOver) checkTurn(COLOURS.indexOf(colour), []);
    const read = typeof move === 'string' ? parseMove(move, this.position, { language }) : move;
    return checkObject(read, 'move').action === 'flag' ? [] : this.#advance(read, colour, now);
  }

  /** Takes back the last move or action, but not the time that it took. A rated game refuses. */
  undo(now: number): PlayedMove | null {
    if (this.isRated) throw clubError('club-game-rated');
    checkNumber(now, 'now');
    const undone = this.#match.undo();
    this.#steps.pop();
    if (this.#clock?.running) this.startClock(now);
    return undone;
  }

  /** Plays again what was last undone, or returns `null` if there is nothing. */
  redo(now: number): readonly ChessEvent[] | null {
    checkNumber(now, 'now');
    const events = this.#match.redo();
    if (events) this.#steps.push(events);
    if (this.#clock?.running) this.startClock(now);
    return events;
  }

  /** The game with its clock as it reads `now`, for `formatGameFile`. */
  save(now: number): GameFile {
    const extra = writeExtra(this.#identity, this.#clock, now);
    return { players: this.players, save: this.#match.save(), extra };
  }

  #advance(move: ChessMove, colour: Colour, now: number): readonly ChessEvent[] {
    const events = this.#match.play(move, COLOURS.indexOf(colour));
    this.#steps.push(events);
    if (!('action' in move)) {
      this.#clock?.start(colour, now);
      this.#clock?.press(now);
    }
    if (this.#match.isOver) this.stopClock(now);
    return events;
  }
}

export function ratedGame(
  [white, black]: readonly [PlayerEntry, PlayerEntry],
  timeControl?: TimeControl,
): ClubGame {
  const players = [{ name: white.name }, { name: black.name }] as const;
  const file = ClubGame.start({ players, timeControl }).save(0);
  const rated: GameIdentity = { id: randomSeed(), white: white.id, black: black.id };
  return ClubGame.load({ ...file, extra: { rated, ...file.extra } });
}
