import type { ErrorData } from '@kata/core';
import { errorFactory } from '@kata/core/toolkit';
import type { Colour } from '../board/piece';
import type { LIMITS } from './pgn-game';

export type PgnLimit = keyof typeof LIMITS;

export const pgnErrors = {
  'pgn-invalid-move': (d: { line: number; move: string; cause: ErrorData }) =>
    `Line ${d.line}, move ${d.move}: ${d.cause.message}`,
  'pgn-wrong-side': (d: { text: string; turn: Colour }) =>
    `"${d.text}" is numbered for the other side, but ${d.turn} is to play.`,
  'pgn-invalid-fen': (d: { line: number; cause: ErrorData }) =>
    `Line ${d.line}, FEN tag: ${d.cause.message}`,
  'pgn-unknown-variant': (d: { line: number; variant: string }) =>
    `Line ${d.line}: the variant "${d.variant}" is not chess or Chess960.`,
  'pgn-invalid-tag': (d: { line: number; text: string }) =>
    `Line ${d.line}: "${d.text}" is not a tag like [Event "Name"].`,
  'pgn-unexpected': (d: { line: number; text: string }) =>
    `Line ${d.line}: "${d.text}" is out of place.`,
  'pgn-open-comment': (d: { line: number }) =>
    `Line ${d.line}: the comment that starts here is never closed.`,
  'pgn-open-variation': (d: { line: number }) =>
    `Line ${d.line}: the variation that starts here is never closed.`,
  'pgn-too-large': (d: { line: number; what: PgnLimit; limit: number }) =>
    `Line ${d.line}: the game has more than ${d.limit} ${d.what.replace('-', ' ')}.`,
  'pgn-invalid-tag-name': (d: { name: string }) =>
    `"${d.name}" cannot name a tag: use letters, digits and underscores.`,
};

export const pgnError = /* @__PURE__ */ errorFactory(pgnErrors);
