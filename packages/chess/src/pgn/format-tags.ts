import { checkString, excerpt } from '@kata/core/toolkit';
import type { Board } from '../board/board';
import { START_FEN } from '../notation/read-fen';
import { writeFen } from '../notation/write-fen';
import { pgnError } from './errors';
import { MAX_TAG_LENGTH, type PgnTags } from './pgn-game';
import { saysForfeit, type Score } from './result';
import { indexTags, valueOf } from './tag-index';

const TAG_NAME = /^[A-Za-z\d][\w+#=:-]*$/;
/** The other names of ordinary chess add nothing, and not every program knows them. */
const KEPT_VARIANTS = /^(standard|from position)$|odds|handicap/i;

/** A name such as `White ACPL` is read, but is not PGN. */
function joinWords(name: string, given: PgnTags): string {
  const joined = name.replaceAll(' ', '');
  return Object.hasOwn(given, joined) ? name.replaceAll(' ', '_') : joined;
}

/**
 * The seven tags of the roster in their order, then the others in ASCII order. They are made to
 * agree with the start position and the result.
 */
export function formatTags(given: PgnTags, start: Board, { result, isForfeit }: Score): string {
  const fen = writeFen(start);
  const index = indexTags(given);
  const isUnsaid = isForfeit && !saysForfeit(index);
  const tags = Object.entries(given)
    .map(([name, value]): [string, string] => [joinWords(name, given), value])
    .filter(([name, value]) => {
      if (/^variant$/i.test(name)) return !start.chess960 && KEPT_VARIANTS.test(value);
      return /^termination$/i.test(name) ? !isUnsaid : !/^(fen|setup|result)$/i.test(name);
    });
  if (isUnsaid) {
    const said = [result === '*' ? 'double forfeit' : 'forfeit', valueOf(index, 'termination')];
    tags.push(['Termination', said.filter(Boolean).join(', ')]);
  }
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
