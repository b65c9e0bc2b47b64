import { checkObject, checkString } from '@kata/core/toolkit';
import { resultOf } from '../game/outcome';
import { formatPgn } from '../pgn/format-pgn';
import { COLOURS } from '../board/piece';
import { identityOf, type ClubGame } from './club-game';
import type { ResultEntry } from './document';
import { clubError } from './errors';
import { checkDate, parseResult, type ClubResult } from './result';

/** What the club keeps of a finished game. */
export function resultOfGame(game: ClubGame): Omit<ResultEntry, 'system'> {
  const { id, white, black } = identityOf(game);
  const {
    view: { outcome },
    history,
    timeControl: time,
  } = game;
  if (!outcome) throw clubError('club-game-unfinished');
  const scoresheet = {
    moves: history.map(({ san }) => san).join(' '),
    reason: outcome.reason,
    ...(time && {
      timeControl: `${Math.ceil(time.baseMs / 1000)}+${Math.ceil(time.incrementMs / 1000)}`,
    }),
  };
  return { white, black, result: parseResult(resultOf(outcome)), gameId: id, scoresheet };
}

/**
 * A result as one PGN game, with the ratings that the players had before it. One from a real board
 * has no moves. The text ends with a blank line, so that games can be joined as they are.
 */
export function formatResultPgn(game: ClubResult): string {
  for (const colour of COLOURS) checkObject(checkObject(game, 'game')[colour], `game.${colour}`);
  const { white, black, result, date, scoresheet } = game;
  const { moves = '', reason, timeControl } = scoresheet ?? {};
  const tags = {
    White: white.name,
    Black: black.name,
    WhiteElo: String(white.before),
    BlackElo: String(black.before),
    ...(date && { Date: checkDate(date).replaceAll('-', '.') }),
    ...(timeControl && { TimeControl: timeControl }),
    ...(reason && {
      Termination: checkString(reason, 'reason').startsWith('timeout') ? 'time forfeit' : 'normal',
    }),
  };
  const words = checkString(moves, 'moves').match(/\S+/g) ?? [];
  return formatPgn({ tags, result, moves: words.map((san) => ({ san })) });
}
