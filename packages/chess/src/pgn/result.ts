/** A result as PGN writes it. `*` is a game that is not over, or whose result is not known. */
export type GameResult = '1-0' | '0-1' | '1/2-1/2' | '*';
