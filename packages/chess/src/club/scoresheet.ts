import { checkFunction, checkObject, checkString, itemAt } from '@kata/core/toolkit';
import { COLOURS, type Colour } from '../board/piece';
import { resultOf } from '../game/outcome';
import { loadChessGame } from '../game/save';
import { formatPgn } from '../pgn/format-pgn';
import type { PgnTags } from '../pgn/pgn-game';
import type { Club } from './club';
import { checkClubGame, identityOf, type ClubGame } from './club-game';
import type { ResultEntry } from './document';
import { clubError } from './errors';
import { checkDate, parseResult, type ClubResult, type Scoresheet } from './result';

/** What a PGN's tags tell of a game, as far as it is known. */
interface Heading extends Record<Colour, { readonly name: string; readonly before?: number }> {
  readonly date?: string;
  readonly scoresheet?: Partial<Scoresheet>;
}

const timeControlOf = ({ timeControl: time }: ClubGame): Pick<Scoresheet, 'timeControl'> | null =>
  time && { timeControl: `${Math.ceil(time.baseMs / 1000)}+${Math.ceil(time.incrementMs / 1000)}` };

/** What the club keeps of a finished game. */
export function resultOfGame(game: ClubGame): Omit<ResultEntry, 'system'> {
  const { id, white, black } = identityOf(game);
  const { outcome } = game.view;
  if (!outcome) throw clubError('club-game-unfinished');
  const moves = game.history.map(({ san }) => san).join(' ');
  const scoresheet = { moves, reason: outcome.reason, ...timeControlOf(game) };
  return { white, black, result: parseResult(resultOf(outcome)), gameId: id, scoresheet };
}

/**
 * A result as one PGN game, with the ratings that the players had before it. One from a real board
 * has no moves. The text ends with a blank line, so that games can be joined as they are.
 */
export function formatResultPgn(game: ClubResult): string {
  for (const colour of COLOURS) checkObject(checkObject(game, 'game')[colour], `game.${colour}`);
  const { moves = '' } = game.scoresheet ?? {};
  const words = checkString(moves, 'moves').match(/\S+/g) ?? [];
  return formatPgn({
    tags: tagsOf(game),
    result: game.result,
    moves: words.map((san) => ({ san })),
  });
}

/**
 * A game as PGN, finished or not, with its time control. Given its `club`, a rated game has its
 * players' present names, their ratings before it and, once recorded, the date of its result.
 */
export function formatGamePgn(
  game: ClubGame,
  options: { readonly club?: Club; readonly date?: string } = {},
): string {
  checkClubGame(game);
  checkObject(options, 'options', ['club', 'date']);
  const { club, date } = options;
  if (club !== undefined) checkFunction(checkObject(club, 'club').findGame, 'club.findGame');
  const seats = { white: itemAt(game.players, 0), black: itemAt(game.players, 1) };
  const known = club && game.isRated ? headingIn(club, game) : seats;
  const scoresheet = { reason: game.view.outcome?.reason, ...timeControlOf(game) };
  return loadChessGame(game.save(0).save).toPgn(tagsOf({ date, ...known, scoresheet }));
}

function headingIn(club: Club, game: ClubGame): Heading {
  const recording = club.findGame(game);
  if (recording && recording.status !== 'taken-back') return recording.result;
  const { white, black } = club.playersOf(game);
  return {
    white: { name: white.name, before: white.rating },
    black: { name: black.name, before: black.rating },
  };
}

function tagsOf({ white, black, date, scoresheet }: Heading): PgnTags {
  const { reason, timeControl } = scoresheet ?? {};
  return {
    White: white.name,
    Black: black.name,
    ...(white.before !== undefined && { WhiteElo: String(white.before) }),
    ...(black.before !== undefined && { BlackElo: String(black.before) }),
    ...(date && { Date: checkDate(date).replaceAll('-', '.') }),
    ...(timeControl && { TimeControl: timeControl }),
    ...(reason && {
      Termination: checkString(reason, 'reason').startsWith('timeout') ? 'time forfeit' : 'normal',
    }),
  };
}
