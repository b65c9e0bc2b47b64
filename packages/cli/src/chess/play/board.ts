import { SQUARES, type Colour, type Move, type Position, type Square } from '@kata/chess';
import { chessMessages } from '@kata/chess/messages';
import type { Language } from '@kata/core';
import { paint } from '../../terminal/style';

export interface BoardOptions {
  /** Decides the pieces' letters. */
  readonly language: Language;
  /** The side that is drawn at the bottom: White by default. */
  readonly bottom?: Colour;
  /** Its two squares are put in brackets. */
  readonly lastMove?: Move | null;
}

/** White is in capitals and Black in lower case, so the board can be read without colour. */
export function drawBoard(position: Position, options: BoardOptions): string {
  const squares = options.bottom === 'black' ? SQUARES.toReversed() : SQUARES;
  const rows = Array.from({ length: 8 }, (_, row) => squares.slice(56 - row * 8, 64 - row * 8));
  const ranks = rows.map((row) => {
    const cells = row.map((square) => drawSquare(position, square, options));
    return `${paint('dim', row[0]?.charAt(1) ?? '')} ${cells.join('')}`.trimEnd();
  });
  const files = squares.slice(0, 8).map((square) => square.charAt(0));
  return [...ranks, `   ${paint('dim', files.join('  '))}`].join('\n');
}

function drawSquare(position: Position, square: Square, options: BoardOptions): string {
  const { language, lastMove } = options;
  const sign = drawPiece(position, square, language);
  return square === lastMove?.from || square === lastMove?.to ? `[${sign}]` : ` ${sign} `;
}

function drawPiece(position: Position, square: Square, language: Language): string {
  const piece = position.pieceAt(square);
  if (!piece) return paint('dim', '·');
  const capital = chessMessages[language].letters[piece.kind];
  const letter = piece.colour === 'white' ? capital : capital.toLowerCase();
  const isChecked = piece.kind === 'king' && piece.colour === position.turn && position.isCheck;
  if (isChecked) return paint('bold', paint('red', letter));
  return paint(piece.colour === 'white' ? 'bold' : 'cyan', letter);
}
