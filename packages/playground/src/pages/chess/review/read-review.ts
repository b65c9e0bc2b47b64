import { formatFen, parsePgn, type FaultyPgnGame, type PgnGame, type PgnMove } from '@kata/chess';
import type { ErrorData } from '@kata/core';

export const MAX_GAMES = 2000;
/** In one game, with its variations. Each is a button on the page. */
export const MAX_MOVES = 5000;
/** Of variations within variations. Each is drawn inside the last. */
export const MAX_DEPTH = 30;

/** A game as plain data, which can cross a thread. A faulty one goes as far as it was read. */
export interface ReadGame extends Pick<
  PgnGame,
  'tags' | 'comments' | 'moves' | 'result' | 'warnings'
> {
  readonly start?: { readonly fen: string; readonly chess960: boolean };
  readonly error?: ErrorData;
  /** Its moves are then left out. */
  readonly isTooLong: boolean;
}

export interface Review {
  /** Goes one game past `MAX_GAMES`, if there is one, to tell that some are left out. */
  readonly titles: readonly string[];
  readonly game?: ReadGame;
}

export const titleOf = ({ White = '?', Black = '?', Result = '' }: PgnGame['tags']): string =>
  `${White} – ${Black} ${Result}`;

/** Lists the games of a text, and gives the chosen one, counted from 0. */
export function readReview({ pgn, game: chosen }: { pgn: string; game: number }): Review {
  const titles: string[] = [];
  let game: ReadGame | undefined;
  for (const read of parsePgn(pgn)) {
    if (titles.length === chosen) game = toData(read);
    if (titles.push(titleOf(read.tags)) > MAX_GAMES) break;
  }
  return { titles, game };
}

function toData(game: PgnGame | FaultyPgnGame): ReadGame {
  const { tags, comments, moves, result, warnings, startPosition, error } = game;
  const isTooLong = countMoves(moves) > MAX_MOVES || depthOf(moves) > MAX_DEPTH;
  return {
    tags,
    comments,
    moves: isTooLong ? [] : moves,
    result,
    warnings,
    start: startPosition
      ? { fen: formatFen(startPosition), chess960: startPosition.isChess960 }
      : undefined,
    error: error?.toJSON(),
    isTooLong,
  };
}

const countMoves = (line: readonly PgnMove[]): number =>
  line.reduce((sum, { variations }) => sum + 1 + countMoves(variations.flat()), 0);

const depthOf = (line: readonly PgnMove[]): number =>
  line.length === 0 ? -1 : 1 + depthOf(line.flatMap(({ variations }) => variations.flat()));
