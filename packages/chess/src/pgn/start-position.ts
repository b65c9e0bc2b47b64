import { KataError } from '@kata/core';
import { excerpt } from '@kata/core/toolkit';
import { START_FEN } from '../notation/read-fen';
import { isChess960Guess, parseFen } from '../position/fen';
import { Position } from '../position/position';
import { pgnError } from './errors';
import { lineOf, valueOf, type TagIndex } from './tag-index';

// Variants are matched without their spaces, their dashes and the word "chess".
const CHESS960 = /^(960|fischerr?andom|frc|freestyle|wildfr)$/;
const ORDINARY = /^(standard|normal|regular|classical|orthodox|odds|handicap|)$/;
const UNSTATED = /^(from position|\??)$/i;
const FULL_ARRAY = /^[a-z]{8}\/p{8}\/8\/8\/8\/8\/P{8}\/[A-Z]{8} /;

/** Where a game's tags say that it starts. */
export interface Start {
  readonly position: Position;
  /**
   * The FEN as Chess960, when only its castling rights suggest that. It holds if the game castles by
   * one of them, or from the first if no piece has moved.
   */
  readonly guess?: Position;
}

let usual: Start | undefined;

export function startOf(tags: TagIndex): Start {
  const chess960 = isChess960In(tags);
  const fen = valueOf(tags, 'fen');
  if (!fen && !chess960) return (usual ??= { position: Position.start() });
  try {
    const position = parseFen(fen || START_FEN, { chess960 });
    if (chess960 !== undefined || !position.isChess960 || !isChess960Guess(fen))
      return { position };
    return {
      position: FULL_ARRAY.test(fen) ? position : parseFen(fen, { chess960: false }),
      guess: position,
    };
  } catch (error) {
    if (!(error instanceof KataError)) throw error;
    throw pgnError('pgn-invalid-fen', { line: lineOf(tags, 'fen'), cause: error.toJSON() });
  }
}

function isChess960In(tags: TagIndex): boolean | undefined {
  const variant = valueOf(tags, 'variant');
  if (UNSTATED.test(variant)) return undefined;
  const name = variant.toLowerCase().replace(/chess|[\s_/-]/g, '');
  if (CHESS960.test(name)) return true;
  if (ORDINARY.test(name)) return false;
  throw pgnError('pgn-unknown-variant', {
    line: lineOf(tags, 'variant'),
    variant: excerpt(variant),
  });
}
