// Tells the players of a table from its titles, notes and totals. A row is skipped only if it could
// not pass for a player, and read only if it could not pass for a note. What is left is unclear.

import { looksLikeRating, numberIn, saysUnrated } from './figures';
import { fieldOf, type Field } from './headings';
import type { Row, Table } from './table';

export interface Entry {
  readonly row: Row;
  readonly kind: 'player' | 'note' | 'unclear';
  readonly cells: Readonly<Partial<Record<Field | 'stray', string>>>;
}

const TOTAL =
  /^(?:(?:grand |sub-?|sous-)?(?:totals?|totaux|average|moyenne|nombre|number of)\b.*|sum|somme|mean|count|players|joueurs|members|membres)\W*$/i;
/** Words of titles and footers, which are in nobody's name. */
const NOTE =
  /\b(?:players|joueurs|members|membres|participants|ratings?|ranking|classement|list of|of list|liste des?|club|season|saison|tournament|tournoi|championship|championnat|section|groupe?|generated|printed|exported|created|updated?|source|copyright|page \d|f[ée]d[ée]ration|swiss-manager)\b|(?:génér|imprim|export|édit)é|mise? à jour|©|https?:|www\./i;
/** A label, a sentence, or more words than a name has. */
const PROSE = /:|^(?:\S+ ){3,}\p{Ll}+[.!]$|^(?:\S+\s+){7}/u;
/** No name starts with a figure or a sign, or has a capital and none on its last word: `Good luck`. */
const PHRASE = /^[\d*#(<[]|^\p{Lu}\p{Ll}.*\s\p{Ll}+\W?$/u;
const FIGURE = /(?<![\p{L}\d_])\d{3}/u;
const NOT_A_YEAR = /\s(?!20[1-4])\d{4}\b(?![-/.]\d)/;
/** A separator, or spaces that line up columns. The comma of `Roy, Ada` is neither. */
const COLUMNS = /[\t;|]|,\S| {3}/;
const BULLET = /^(?:\d{1,3}[.)]|\d{1,2}|[-*•])\s+/;
const LAST_WORD =
  /^(.*?\S)(?:\s*[:=,]\s*|\s+[-–—]\s+|\s+)[([]?(\d[^ ]{0,9}?(?: [EFN])?|unr[a-z.]*|no rating|non classée?|n\/?[acr])[)\]]?$/i;
const MAX_LINE_LENGTH = 200;

export function readEntries({ columns, isBare, rows }: Table): Entry[] {
  const fields = columns.flatMap(({ field }, index) => (field ? { field, index } : []));
  const cellsOf = ({ cells }: Row): Entry['cells'] => ({
    ...Object.fromEntries(fields.map(({ field, index }) => [field, cells[index] ?? ''])),
    stray: cells.slice(columns.length).find(Boolean),
  });
  const split = rows.map((row) => ({ row, cells: isBare ? bareCells(row.filled) : cellsOf(row) }));
  const rated = split.filter(
    ({ row, cells }) => !row.isOutside && looksLikeRating(cells.rating ?? ''),
  );
  const [first, last] = [rated[0]?.row, rated.at(-1)?.row];
  const isApart = ({ block, line, cells }: Row): boolean =>
    block > (last?.block ?? Infinity) ||
    (isBare && block < (first?.block ?? 0)) ||
    (line > (last?.line ?? Infinity) && cells.length === 1 && columns.length > 2);
  const above = { sum: 0, count: 0, rated: 0 };
  return split.map(({ row, cells }) => {
    const setting = { isBare, isApart: isApart(row), hasRatings: rated.length > 0, above };
    const kind = kindOf(row, cells, setting);
    const rating = numberIn(cells.rating ?? '') ?? 0;
    if (kind === 'player') {
      above.sum += rating;
      above.count++;
      if (rating > 0) above.rated++;
    }
    return { row, kind, cells };
  });
}

/** A name and a rating: in two cells, or typed in one as `3. Ada Roy (1850)`. */
function bareCells([text = '', rating, stray]: readonly string[]): Entry['cells'] {
  if (rating !== undefined || text.length > MAX_LINE_LENGTH) return { name: text, rating, stray };
  const line = text.replace(BULLET, '');
  const [, name, word = ''] = LAST_WORD.exec(line) ?? [];
  return looksLikeRating(word) || saysUnrated(word) ? { name, rating: word } : { name: line };
}

interface Setting {
  readonly isBare: boolean;
  /** A blank line parts the row from all the ratings, or it ends a wide table and has no separator. */
  readonly isApart: boolean;
  readonly hasRatings: boolean;
  /** The ratings of the players above, how many these are, and how many have one. */
  readonly above: { readonly sum: number; readonly count: number; readonly rated: number };
}

function kindOf(row: Row, cells: Entry['cells'], setting: Setting): Entry['kind'] {
  const { name = '', rating = '', retired } = cells;
  const label = (row.isOutside || name === '' ? (row.filled[0] ?? '') : name)
    .slice(0, MAX_LINE_LENGTH)
    .replace(/(?<=\S) \(\D*\)/g, '');
  const isAlone = row.filled.length === 1;
  if (row.isOutside)
    return isAlone || NOTE.test(label) || !row.filled.some(looksLikeRating) ? 'note' : 'unclear';
  if (retired) return 'player';
  if (TOTAL.test(label)) return isTotal(rating, setting.above) ? 'note' : 'unclear';
  if (looksLikeRating(rating) || saysUnrated(rating)) {
    return setting.isBare && isAlone && isDoubtful(label, rating) ? 'unclear' : 'player';
  }
  if (isAlone && areHeadings(label)) return 'note';
  if (NOTE.test(label))
    return (isAlone || rating !== '') && !NOT_A_YEAR.test(label) ? 'note' : 'unclear';
  if (rating !== '') return 'player';
  if (!isAlone) return /(?<!\S)\d{4}/.test(name) ? 'unclear' : 'player';
  return loneKind(label, name !== '', setting);
}

/** Of typed lines, `Season 2026` is no player, and `Ada 1990 1500` and `Ada 1 850` read two ways. */
const isDoubtful = (name: string, rating: string): boolean =>
  [NOTE, FIGURE, COLUMNS].some((sign) => sign.test(name)) ||
  (/\s\d$/.test(name) && /^\d{3}\b/.test(rating));

/** A row with one cell and no rating is an unrated player, unless anything says otherwise. */
function loneKind(text: string, isName: boolean, setting: Setting): Entry['kind'] {
  const { isBare, isApart, hasRatings } = setting;
  if (!isName && /^\d+\.?$/.test(text)) return 'note';
  if (FIGURE.test(text)) return 'unclear';
  if (PROSE.test(text)) return isBare ? 'unclear' : 'note';
  const isMistyped = isBare && (COLUMNS.test(text) || (hasRatings && /\s\d/.test(text)));
  return !isName || isApart || isMistyped || PHRASE.test(text) ? 'unclear' : 'player';
}

/** `Total,3103` could be a player, were it not for the figures above it. */
function isTotal(cell: string, { sum, count, rated }: Setting['above']): boolean {
  const value = numberIn(cell) ?? 0;
  const isNear = (total: number): boolean => Math.abs(total - value) < 1;
  return !looksLikeRating(cell) || [sum, count, sum / count, sum / rated].some(isNear);
}

/** As over a typed list: `Name`, `Nom Prénom` or `No. Name Rtg`. */
function areHeadings(text: string): boolean {
  const fields = text.split(/\s+/).map(fieldOf);
  return fields.every(Boolean) || (fields.includes('name') && fields.includes('rating'));
}
