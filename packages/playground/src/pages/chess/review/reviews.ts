import { chessMessages } from '@kata/chess/messages';
import { decodeText } from '@kata/core/text';
import { checkString } from '@kata/core/toolkit';
import * as v from 'valibot';
import { Games } from '../../../storage/games';
import { glanceAt } from './glance';
import { titleOf } from './read-review';

export const MAX_PGN_MEGABYTES = 2;
const MAX_PGN_LENGTH = MAX_PGN_MEGABYTES * 1_000_000;
const MOVES_SHOWN = 6;

const SAMPLE = `[White "Ada (demo)"]
[Black "Bo (demo)"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6?? (3... g6 4. Qf3 Nf6) 4. Qxf7# 1-0
`;

const schema = v.object({
  pgn: v.pipe(
    v.string(),
    v.maxLength(MAX_PGN_LENGTH),
    v.transform((text) => decodeText(text)),
  ),
  /** Which of its games is on the board, from 0. */
  game: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

/** Each text that was pasted or opened, listed by its first game. */
export const reviews = new Games<v.InferOutput<typeof schema>>({
  key: 'chess-review',
  version: 1,
  initial: () => ({ pgn: SAMPLE, game: 0 }),
  read: (data) => v.parse(schema, data),
  write: (review) => review,
  isPlayed: ({ pgn }) => pgn !== SAMPLE,
  describe({ pgn }, language) {
    const first = glanceAt(pgn);
    const moves = first?.moves.slice(0, MOVES_SHOWN).map(({ san }) => san) ?? [];
    return `${titleOf(first?.tags ?? {})} · ${chessMessages[language].san(moves.join(' '))}…`;
  },
});

/** Puts a text on the board, beside those that were there before. Throws if it is no text, or too long. */
export function startReview(text: string): void {
  const review = { pgn: decodeText(checkString(text, 'PGN', MAX_PGN_LENGTH)), game: 0 };
  if (review.pgn === reviews.value.pgn) reviews.set(review);
  else reviews.start(review);
}
