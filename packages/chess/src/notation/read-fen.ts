import { checkString, excerpt } from '@kata/core/toolkit';
import { canTakeEnPassant } from '../board/attacks';
import { Board } from '../board/board';
import { BLACK, WHITE } from '../board/codes';
import { squareNamed } from '../board/square';
import { checkPosition, wasJustPassed } from './check-position';
import { notationError, type FenField } from './errors';
import { readCastling } from './read-castling';
import { PIECE_LETTERS } from './write-fen';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** Leaves room for an EPD line's operations. */
const MAX_FEN_LENGTH = 4096;
const COUNTER = /^\d{1,8}$/;

/** Reads a FEN or an EPD line onto a new board, and refuses an impossible position. */
export function readFen(text: string, chess960?: boolean): Board {
  const fields = fieldsOf(checkString(text, 'fen', MAX_FEN_LENGTH));
  if (fields.length < 4 || fields.length > 6) {
    throw notationError('fen-field-count', { count: fields.length });
  }
  const [pieces = '', turn = '', castling = '', passed = '', halfmoves = '0', number = '1'] =
    fields;
  const board = readPieces(pieces);
  board.turn = /w/i.test(checkField('turn', turn, /^[wb]$/i)) ? WHITE : BLACK;
  checkField('castling', castling, /^(-|[kqa-h]{1,4})$/i);
  const square = checkField('en-passant', passed, /^(-|[a-h][1-8])$/i).toLowerCase();
  board.halfmoves = Number(checkField('halfmove-clock', halfmoves, COUNTER));
  // Many programs write 0 for the first move.
  board.ply = Math.max(0, Number(checkField('move-number', number, COUNTER)) - 1) * 2 + board.turn;

  checkPosition(board);
  readCastling(board, castling, chess960);
  if (square !== '-') readEnPassant(board, square);
  return board;
}

/** Editors leave the square as it was, so one that the pieces contradict is dropped. */
function readEnPassant(board: Board, name: string): void {
  if (!/[36]/.test(name)) throw notationError('fen-impossible-en-passant', { square: name });
  const square = squareNamed(name);
  if (wasJustPassed(board, square) && canTakeEnPassant(board, square)) board.enPassant = square;
}

/** Whether a FEN names a castling rook by its file, as only programs that know Chess960 do. */
export const namesFiles = (text: string): boolean => /[a-h]/i.test(fieldsOf(text)[2] ?? '');

/** The fields, without the operations that may end an EPD line, such as `bm Qg6;`. */
function fieldsOf(text: string): string[] {
  const end = text.indexOf(';');
  const fields: string[] =
    (end < 0 ? text : text.slice(0, end)).replace(/[–—]/g, '-').match(/\S+/g) ?? [];
  const operation = fields.findIndex((field, index) => index >= 4 && /^[a-z]\w/i.test(field));
  return operation < 0 ? fields : fields.slice(0, operation);
}

function checkField(field: FenField, text: string, pattern: RegExp): string {
  if (pattern.test(text)) return text;
  throw notationError('fen-invalid-field', { field, text: excerpt(text) });
}

/** A new board with the pieces of a FEN's first field, however unlikely. */
function readPieces(field: string): Board {
  const rows = field.split('/');
  if (rows.length !== 8) throw notationError('fen-rank-count', { count: rows.length });
  const board = new Board();
  rows.forEach((row, index) => {
    const rank = 8 - index;
    let length = 0;
    for (const letter of row) {
      const piece = PIECE_LETTERS.indexOf(letter);
      if (piece > 0 && length < 8) board.toggle(piece, (rank - 1) * 8 + length);
      if (piece > 0) length++;
      else if (letter >= '1' && letter <= '9') length += Number(letter);
      else throw notationError('fen-unknown-piece', { rank, text: excerpt(letter) });
    }
    if (length !== 8) throw notationError('fen-rank-length', { rank, length });
  });
  return board;
}
