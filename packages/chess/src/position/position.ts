import { checkOneOf, checkObject } from '@kata/core/toolkit';
import { attackerSquares, isCheck } from '../board/attacks';
import { Board, type Snapshot } from '../board/board';
import { EMPTY, kindOf, MAX_MOVES, sideOf } from '../board/codes';
import { countMoves, generateMoves } from '../board/generate-moves';
import { hasMatingMaterial, isInsufficientMaterial } from '../board/material';
import { moveObject, type Move } from '../board/move';
import { colourName, COLOURS, kindName, type Colour, type Piece } from '../board/piece';
import { checkSquare, squareName, type Square } from '../board/square';
import { notationError } from '../notation/errors';
import { readFen, START_FEN } from '../notation/read-fen';
import { checkMove, languageOption, readMove, type NotationOptions } from '../notation/read-move';
import { pieceLetter, writeFen } from '../notation/write-fen';

/** A board's present state, as a position. */
export let positionOf: (board: Board) => Position;
/** What a board needs to become a position. Anything but a `Position` is refused. */
export let snapshotOf: (position: Position) => Snapshot;

// A position is only a snapshot. To answer a question it is laid out on one shared board, where it
// stays until another position is asked.
let shared: Board | undefined;
let laidOut: Snapshot | undefined;

// The moves that were listed last. They are frozen, so playing one of them needs no second check.
let listedFor: Snapshot | undefined;
let listedCount = 0;
let lastPlayed = -1;
const listed: Move[] = [];
const codes = /* @__PURE__ */ new Int32Array(MAX_MOVES);

/** A search plays the listed moves in their order, so the next one is tried before all the others. */
function placeInList(move: Move | string): number {
  if (listed[++lastPlayed] !== move) lastPlayed = listed.indexOf(move as Move);
  return lastPlayed;
}

function layOut(snapshot: Snapshot): Board {
  shared ??= new Board();
  if (snapshot !== laidOut) shared.restore(snapshot);
  laidOut = snapshot;
  return shared;
}

/**
 * The shared board, showing a position. Leave it as it was, and do not keep it. Read the caller's
 * objects first: a getter that looks at another position would change it.
 */
export const borrowBoard = (position: Position): Board => layOut(snapshotOf(position));

/** A board of the caller's own, showing a position. */
export const boardOf = (position: Position): Board => new Board().restore(snapshotOf(position));

const checkSide = (colour: Colour): number =>
  COLOURS.indexOf(checkOneOf(colour, 'colour', COLOURS));

/**
 * A legal position, which never changes. It knows nothing of the moves that led to it: repetitions
 * and results belong to `ChessGame`. Make one with `Position.start`, `chess960Position` or `parseFen`.
 */
export class Position {
  readonly #snapshot: Snapshot;

  private constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
  }

  static {
    positionOf = (board) => new Position(board.snapshot());
    snapshotOf = (position) => {
      if (#snapshot in checkObject(position, 'position')) return position.#snapshot;
      throw notationError('not-a-position');
    };
  }

  /** The usual start position. */
  static start(): Position {
    return positionOf(readFen(START_FEN));
  }

  get turn(): Colour {
    return colourName(this.#board().turn);
  }

  /** The number of the move that is due, from 1. It rises after Black has played. */
  get moveNumber(): number {
    return (this.#board().ply >> 1) + 1;
  }

  /** Plies since the last capture or pawn move. */
  get halfmoveClock(): number {
    return this.#board().halfmoves;
  }

  /** If so, a castling `Move` goes to the rook's square. */
  get isChess960(): boolean {
    return this.#board().chess960;
  }

  get isCheck(): boolean {
    return isCheck(this.#board());
  }

  get isCheckmate(): boolean {
    return this.isCheck && countMoves(this.#board()) === 0;
  }

  get isStalemate(): boolean {
    return !this.isCheck && countMoves(this.#board()) === 0;
  }

  /** Neither side has the pieces to mate. A position that is dead by blocked pawns is not seen. */
  get isInsufficientMaterial(): boolean {
    return isInsufficientMaterial(this.#board());
  }

  /** Whether a side has the pieces for some mate, however much help it would need. */
  hasMatingMaterial(colour: Colour): boolean {
    return hasMatingMaterial(this.#board(), checkSide(colour));
  }

  pieceAt(square: Square): Piece | null {
    const piece = this.#board().pieceAt(checkSquare(square, 'square'));
    if (piece === EMPTY) return null;
    return { colour: colourName(sideOf(piece)), kind: kindName(kindOf(piece)) };
  }

  kingSquare(colour: Colour): Square {
    return squareName(this.#board().king(checkSide(colour)));
  }

  /** Where a side's pieces stand that attack or defend a square, pinned ones included. */
  attackers(square: Square, colour: Colour): Square[] {
    const target = checkSquare(square, 'square');
    return attackerSquares(this.#board(), target, checkSide(colour)).map(squareName);
  }

  /** In no promised order. A promotion is four moves. */
  legalMoves(): Move[] {
    const board = this.#board();
    const count = generateMoves(board, codes, 0);
    for (let index = 0; index < count; index++)
      listed[index] = moveObject(board, codes[index] ?? 0);
    listedFor = this.#snapshot;
    listedCount = count;
    lastPlayed = -1;
    return listed.slice(0, count);
  }

  /** For a board widget: the squares that each piece can go to. A piece with no move is left out. */
  targets(): Map<Square, Square[]> {
    const targets = new Map<Square, Square[]>();
    for (const { from, to, promotion = 'queen' } of this.legalMoves()) {
      if (promotion === 'queen') targets.set(from, [...(targets.get(from) ?? []), to]);
    }
    return targets;
  }

  /** The position after a move, or after its text as `parseMove` reads it. A refusal says why. */
  play(move: Move | string, options?: NotationOptions): Position {
    const language = languageOption(options);
    const index = listedFor === this.#snapshot ? placeInList(move) : -1;
    const given = index >= 0 && index < listedCount ? null : checkMove(move);
    const board = this.#board();
    const code = given === null ? (codes[index] ?? 0) : readMove(board, given, language);
    board.make(code);
    const next = new Position(board.snapshot());
    board.unmake(code);
    return next;
  }

  /** A drawing in FEN's letters, with White at the bottom. */
  toString(): string {
    const board = this.#board();
    let drawing = '';
    for (let rank = 7; rank >= 0; rank--) {
      drawing += String(rank + 1);
      for (let file = 0; file < 8; file++)
        drawing += ` ${pieceLetter(board.pieceAt(rank * 8 + file))}`;
      drawing += '\n';
    }
    return `${drawing}  a b c d e f g h`;
  }

  /** In JSON, a position is its FEN. */
  toJSON(): string {
    return writeFen(this.#board());
  }

  #board(): Board {
    return layOut(this.#snapshot);
  }
}
