import { KataError } from '@kata/core';
import { excerpt } from '@kata/core/toolkit';
import { START_FEN } from '../notation/read-fen';
import { parseFen } from '../position/fen';
import { Position } from '../position/position';
import { pgnError } from './errors';
import type { PgnTags } from './pgn-game';

const CHESS960 = /^(chess ?)?(960|fischer ?r?andom|frc|freestyle)( chess)?$/i;
const ORDINARY = /^(standard|normal|regular|chess|classical)$/i;
const UNSTATED = /^(from position|\??)$/i;

let usual: Position | undefined;

/** Where a game's tags say that it starts. `lines` tells where those tags stand. */
export function startPositionOf(tags: PgnTags, lines = { FEN: 1, Variant: 1 }): Position {
  const variant = tags.Variant?.trim() ?? '';
  const chess960 = UNSTATED.test(variant) ? undefined : CHESS960.test(variant);
  if (chess960 === false && !ORDINARY.test(variant)) {
    throw pgnError('pgn-unknown-variant', { line: lines.Variant, variant: excerpt(variant) });
  }
  const fen = tags.FEN ?? tags.Fen;
  if (!fen && !chess960) return (usual ??= Position.start());
  try {
    return parseFen(fen ?? START_FEN, { chess960 });
  } catch (error) {
    if (!(error instanceof KataError)) throw error;
    throw pgnError('pgn-invalid-fen', { line: lines.FEN, cause: error.toJSON() });
  }
}
