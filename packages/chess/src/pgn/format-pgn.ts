import {
  checkArray,
  checkInteger,
  checkObject,
  checkOneOf,
  checkSize,
  checkString,
} from '@kata/core/toolkit';
import type { Board } from '../board/board';
import { WHITE } from '../board/codes';
import { makeWithSan } from '../notation/write-san';
import { boardOf, type Position } from '../position/position';
import { formatClock, MAX_CLOCK_MS, MAX_NAG, tidyComment } from './annotations';
import { formatTags } from './format-tags';
import { LIMITS, RESULTS, taggedResult, type PgnMove, type PgnTags } from './pgn-game';
import { moveLabel, readPgnMove } from './pgn-move';
import type { GameResult } from './result';
import { startPositionOf } from './start-position';

/** A move to write. Its `san` may be any text that `parseMove` reads, or `--`. */
export interface PgnMoveInput extends Partial<
  Pick<PgnMove, 'nags' | 'commentsBefore' | 'comments' | 'clockMs'>
> {
  readonly san: string;
  readonly variations?: readonly (readonly PgnMoveInput[])[];
}

/** A game to write: one that was read, or as much of one as you have. */
export interface PgnGameInput {
  readonly tags?: PgnTags;
  readonly comments?: readonly string[];
  readonly moves: readonly PgnMoveInput[];
  /** By default, what the `Result` tag says. */
  readonly result?: GameResult;
  /** By default, what the `FEN` and `Variant` tags say. */
  readonly startPosition?: Position;
}

/**
 * One game in export format, ending with a blank line, so that games can be joined as they are.
 * Every move is checked. Tags and comments are escaped, and their line ends become spaces.
 */
export function formatPgn(game: PgnGameInput): string {
  checkObject(game, 'game');
  const { tags = {}, comments = [], moves } = game;
  for (const value of Object.values(checkObject(tags, 'tags'))) checkString(value, 'tag');
  const board = boardOf(game.startPosition ?? startPositionOf(tags));
  const result = checkOneOf(game.result ?? taggedResult(tags), 'result', RESULTS);
  const words = formatComments(comments) + formatLine(board, moves, 0, { moves: 0 }) + result;
  return checkLength(`${formatTags(tags, board, result)}\n${wrap(words)}\n`);
}

// Until it is wrapped, each word ends with a space. A tab is a space at which no line may end.
const wrap = (words: string): string =>
  words.replace(/(.{1,79}|[^ ]+?)( |\n ?|$)/g, '$1\n').replace(/\t/g, ' ');

/** Leaves the board as it was. `written` counts through the whole tree, which may share its lines. */
function formatLine(
  board: Board,
  moves: readonly PgnMoveInput[],
  depth: number,
  written: { moves: number },
): string {
  checkSize(depth, 'variations', LIMITS['nested-variations']);
  checkSize((written.moves += checkArray(moves, 'moves').length), 'moves', LIMITS.moves);
  let words = '';
  // Black's move has its number only when something has come between it and White's.
  let needsNumber = true;
  const codes = Array.from(moves, (move) => {
    checkObject(move, 'move');
    const { san, commentsBefore = [], variations = [] } = move;
    const code = readPgnMove(board, checkString(san, 'san'), 'en');
    const before = formatComments(commentsBefore);
    let after = formatAnnotations(move);
    checkArray(variations, 'variations');
    for (const line of variations) {
      const inner = formatLine(board, line, depth + 1, written).slice(0, -1);
      // A space now and then lets a long run of brackets be wrapped.
      if (inner) after = checkLength(`${after}(${inner}${depth % 32 === 31 ? ' ' : ''}) `);
    }
    const number = needsNumber || before || board.turn === WHITE ? `${moveLabel(board.ply)} ` : '';
    words = checkLength(`${words}${before}${number}${makeWithSan(board, code, 'en')} ${after}`);
    needsNumber = after !== '';
    return code;
  });
  for (const code of codes.reverse()) board.unmake(code);
  return words;
}

const checkLength = (text: string): string => checkString(text, 'game', LIMITS.characters);

function formatAnnotations({ nags = [], clockMs = null, comments = [] }: PgnMoveInput): string {
  let words = '';
  for (const nag of checkArray(nags, 'nags')) {
    words += `$${checkInteger(nag, 'nag', { min: 0, max: MAX_NAG })} `;
  }
  if (clockMs !== null) {
    words += `{${formatClock(checkInteger(clockMs, 'clockMs', { min: 0, max: MAX_CLOCK_MS }))}} `;
  }
  return words + formatComments(comments);
}

function formatComments(comments: readonly string[]): string {
  let words = '';
  for (const comment of checkArray(comments, 'comments')) {
    const text = tidyComment(checkString(comment, 'comment', LIMITS.characters));
    // Braces cannot hold a closing brace, but a comment to the end of the line can. No line may
    // start with % or [, which readers take for an escape or a tag.
    if (text.includes('}')) words += `; ${text}\n`.replace(/ /g, '\t') + ' ';
    else if (text) words += `{${text}} `.replace(/ (?=[%[])/g, '\t');
    checkLength(words);
  }
  return words;
}
