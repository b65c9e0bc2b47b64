import { checkString, excerpt } from '@kata/core/toolkit';
import type { Board } from '../board/board';
import { START_FEN } from '../notation/read-fen';
import { writeFen } from '../notation/write-fen';
import { pgnError } from './errors';
import { MAX_TAG_LENGTH, type PgnTags } from './pgn-game';
import type { GameResult } from './result';

const TAG_NAME = /^[A-Za-z\d][\w+#=:-]*$/;

/**
 * The seven tags of the roster in their order, then the others in ASCII order. They are made to
 * agree with the start position and the result.
 */
export function formatTags(given: PgnTags, start: Board, result: GameResult): string {
  const fen = writeFen(start);
  const tags = Object.entries(given).filter(([name, value]) =>
    name === 'Variant'
      ? !start.chess960 && /^(standard|from position)$/i.test(value)
      : !/^(fen|setup|result)$/i.test(name),
  );
  if (start.chess960 || fen !== START_FEN) tags.push(['FEN', fen], ['SetUp', '1']);
  if (start.chess960) tags.push(['Variant', 'Chess960']);
  const roster = {
    Event: '?',
    Site: '?',
    Date: '????.??.??',
    Round: '?',
    White: '?',
    Black: '?',
    Result: result,
  };
  return Array.from(new Map([...Object.entries(roster), ...tags.sort()]), formatTag).join('');
}

function formatTag([name, value]: [string, string]): string {
  if (!TAG_NAME.test(name)) throw pgnError('pgn-invalid-tag-name', { name: excerpt(name) });
  const escaped = value.replace(/["\\]/g, '\\$&').replace(/\p{Cc}/gu, ' ');
  return `${checkString(`[${name} "${escaped}"]`, 'tag', MAX_TAG_LENGTH)}\n`;
}
