/** Builds one game's tree, playing each move on a single board and taking back each variation. */
import { KataError } from '@kata/core';
import type { Board } from '../board/board';
import { NULL_MOVE } from '../board/codes';
import { moveObject } from '../board/move';
import type { PieceLetters } from '../notation/letters';
import type { MoveText } from '../notation/move-text';
import { findDescribed } from '../notation/read-move';
import { makeWithCheck, withMate } from '../notation/write-san';
import { positionOf, snapshotOf, type Position } from '../position/position';
import { takeClock, tidyComment } from './annotations';
import { pgnError, type PgnLimit } from './errors';
import { LIMITS, taggedResult, type FaultyPgnGame, type PgnGame, type PgnMove } from './pgn-game';
import { moveLabel, readPgnMove } from './pgn-move';
import type { GameResult } from './result';
import { startPositionOf } from './start-position';

type Node = { -readonly [Key in keyof PgnMove]: PgnMove[Key] };

/** The line of play and the move that a variation interrupts, and where in the file. */
type Branch = readonly [moves: Node[], replaced: Node, code: number, line: number];

/** Most moves have no annotation, and share this list. */
const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);

function append<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list === NONE) return [item];
  (list as Item[]).push(item);
  return list;
}

export const tooLarge = (line: number, what: PgnLimit): KataError =>
  pgnError('pgn-too-large', { line, what, limit: LIMITS[what] });

export class GameBuilder {
  readonly tags: Record<string, string> = {};
  /** The line of play that is being read. */
  moves: Node[] = [];
  /** The first fault. After it, the game's moves are passed over. */
  error: KataError | null = null;
  /** The marker that ended the moves. */
  result: GameResult = '*';

  readonly #mainLine = this.moves;
  readonly #line: number;
  readonly #board: Board;
  readonly #language: PieceLetters;
  readonly #tagLines = { FEN: 0, Variant: 0 };
  readonly #branches: Branch[] = [];
  /** The moves that stand on the board. */
  readonly #codes: number[] = [];
  #start: Position | null = null;
  #moveCount = 0;
  #comments: readonly string[] = NONE;
  /** Comments that wait for the next move, or `null` while comments go to the last one. */
  #leading: readonly string[] | null = null;

  constructor(line: number, board: Board, language: PieceLetters) {
    this.#board = board;
    this.#line = line;
    this.#language = language;
  }

  addTag(name: string, value: string, line: number): void {
    this.tags[name] = value;
    if (name === 'FEN' || name === 'Fen') this.#tagLines.FEN = line;
    if (name === 'Variant') this.#tagLines.Variant = line;
  }

  addMove(text: string, line: number): void {
    const board = this.#board;
    this.#setUp();
    if (this.#moveCount === LIMITS.moves) throw tooLarge(line, 'moves');
    try {
      this.#play(readPgnMove(board, text, this.#language));
    } catch (error) {
      if (!(error instanceof KataError)) throw error;
      throw pgnError('pgn-invalid-move', {
        line,
        move: moveLabel(board.ply),
        cause: error.toJSON(),
      });
    }
  }

  /** Adds a move if nothing is in the way. Otherwise `addMove` will do more, or say what is wrong. */
  tryMove(parts: MoveText): boolean {
    const isReady = this.#start && !this.error && this.#moveCount < LIMITS.moves;
    const code = isReady ? findDescribed(this.#board, parts) : 0;
    if (code > 0) this.#play(code);
    return code > 0;
  }

  /** A glyph that follows no move has nothing to judge, and is dropped. */
  addNag(nag: number): void {
    const last = this.moves.at(-1);
    if (last) last.nags = append(last.nags, nag);
  }

  addComment(text: string): void {
    const last = this.moves.at(-1);
    const comment = tidyComment(last ? takeClock(text, last) : text);
    if (comment === '') return;
    if (this.#leading) this.#leading = append(this.#leading, comment);
    else if (last) last.comments = append(last.comments, comment);
    else this.#comments = append(this.#comments, comment);
  }

  openVariation(line: number): void {
    const replaced = this.#stopLine();
    if (!replaced) throw pgnError('pgn-unexpected', { line, text: '(' });
    const depth = this.#branches.push([this.moves, replaced, this.#takeBack(), line]);
    this.moves = [];
    this.#leading ??= NONE;
    if (depth > LIMITS['nested-variations']) throw tooLarge(line, 'nested-variations');
  }

  closeVariation(line: number): void {
    const branch = this.#branches.pop();
    if (!branch) throw pgnError('pgn-unexpected', { line, text: ')' });
    const [moves, replaced, code] = branch;
    if (this.#stopLine()) {
      this.#settleComments();
      replaced.variations = append(replaced.variations, this.moves);
    }
    this.moves.forEach(() => this.#takeBack());
    this.#board.make(code);
    this.#codes.push(code);
    this.moves = moves;
    if (replaced.variations === NONE) this.#settleComments();
    else this.#leading ??= NONE;
  }

  /** Keeps a fault of the game's, and lets any other error through. */
  fail(error: unknown): void {
    if (!(error instanceof KataError)) throw error;
    this.error ??= error;
  }

  finish(): PgnGame | FaultyPgnGame {
    try {
      this.#setUp();
      this.#stopLine();
      const open = this.#branches.at(-1);
      if (open) throw pgnError('pgn-open-variation', { line: open[3] });
      this.#settleComments();
    } catch (error) {
      this.fail(error);
    }
    const { error, tags, result } = this;
    return {
      error,
      line: this.#line,
      tags,
      comments: this.#comments,
      moves: this.#mainLine,
      result: result === '*' ? taggedResult(tags) : result,
      startPosition: this.#start,
      finalPosition: error ? null : positionOf(this.#board),
    } as PgnGame | FaultyPgnGame;
  }

  #play(code: number): void {
    this.#moveCount++;
    this.#codes.push(code);
    this.moves.push({
      move: code === NULL_MOVE ? null : moveObject(this.#board, code),
      san: makeWithCheck(this.#board, code, 'en'),
      nags: NONE,
      commentsBefore: this.#leading ?? NONE,
      comments: NONE,
      clockMs: null,
      variations: NONE,
    });
    this.#leading = null;
  }

  #setUp(): void {
    if (this.#start) return;
    this.#start = startPositionOf(this.tags, this.#tagLines);
    this.#board.restore(snapshotOf(this.#start));
  }

  /** Returns the line's last move. Only that one can be a mate, which is costly to look for. */
  #stopLine(): Node | undefined {
    const last = this.moves.at(-1);
    if (last) last.san = withMate(this.#board, last.san);
    return last;
  }

  #takeBack(): number {
    const code = this.#codes.pop() ?? NULL_MOVE;
    this.#board.unmake(code);
    return code;
  }

  /** At the end of a line, the comments that waited for a move go to its last one. */
  #settleComments(): void {
    const waiting = this.#leading ?? NONE;
    this.#leading = null;
    for (const comment of waiting) this.addComment(comment);
  }
}
