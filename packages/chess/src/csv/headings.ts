// Which column holds what, from the headings of spreadsheets, Swiss-Manager, FIDE, US Chess and the
// French federation.

import { excerpt } from '@kata/core/toolkit';
import { csvError } from './errors';

export type Field = 'name' | 'firstName' | 'rating' | 'games' | 'priorGames' | 'retired';

/** A column of a list of players, and what it was taken for. */
export interface ListColumn {
  /** From 1. */
  readonly number: number;
  /** Empty if it has none. */
  readonly heading: string;
  /** `null` if it was not read. */
  readonly field: Field | null;
}

/** Columns by heading, or by number from 1. A `rating` of `null` says that there is none. */
export type Choices = Readonly<Partial<Record<Field, string | number | null>>>;

const SURNAME = /^((last|family)names?|last|surname|nomdefamille)$/;
const FULL_NAME =
  /^(fullname|nomcomplet|nom(et)?prenoms?|prenoms?(et)?nom|(last|sur)namefirstname)$/;
const NAME = /^((player|mem|member)?names?|players?|noms?|nomdujoueur|joueurs?)$/;
const WHOSE =
  '(fide|us(cf|chess)|current|ffe|int(l|ernational)?|nat(ional)?|st(d|andard)|reg(ular)?|[ins])';
const RATING = '(rating|rtn?g|elo|classement)';
/** In French, this is a rank as often as a rating. */
const RANK_OR_RATING = /^classement$/;

/** For each field, its headings without accents, spaces or punctuation: the surest first. */
const HEADINGS: Readonly<Record<Field, readonly RegExp[]>> = {
  name: [FULL_NAME, new RegExp(`${NAME.source}|${SURNAME.source}`)],
  firstName: [/^(first(name)?|givenname|forename|prenoms?)$/],
  rating: [
    /^(rating|elo|elorating|classementelo|cote)$/,
    /^rtn?g$/,
    new RegExp(`^(${WHOSE}{1,2}${RATING}|${RATING}${WHOSE}{1,2}|rlpbrat|dwz)$`),
    // FIDE heads a monthly list's ratings with the month.
    /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\d\d$/,
    RANK_OR_RATING,
  ],
  games: [/^(games|gamesplayed|parties|partiesjouees)$/],
  priorGames: [/^priorgames$/],
  retired: [/^retired$/],
};
const FIELDS = Object.keys(HEADINGS) as Field[];

/** Columns whose figures may look like ratings, and are known not to be. */
const OTHER_FIGURES =
  /birth|born|^bday|year|naissance|annee|^nee?le$|(?<!rap)id$|^s?n[or]?$|num|^ran[gk]$|^rk$|zip|postal|postcode|^cp$|phone|licen[cs]e$/;

const bare = (heading: string): string =>
  heading
    .slice(0, 200)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\(.{0,20}\)|[^\p{L}\d]/gu, '');

export const isSameHeading = (one: string, other: string): boolean =>
  one.trim().localeCompare(other.trim(), 'en', { sensitivity: 'base' }) === 0;

export function fieldOf(heading: string): Field | undefined {
  const word = bare(heading);
  return FIELDS.find((field) => HEADINGS[field].some((pattern) => pattern.test(word)));
}

export const mayHeadRanks = (heading: string): boolean =>
  heading === '' || RANK_OR_RATING.test(bare(heading));

export const mayHeadRatings = (heading: string): boolean => !OTHER_FIGURES.test(bare(heading));

/** Gives each field its column. Two headings that are equally sure of one field are refused. */
export function assignColumns(
  headings: readonly string[],
  line: number,
  choices: Choices,
): ListColumn[] {
  const fields = headings.map((): Field | null => null);
  const words = headings.map(bare);
  const indexesOf = (pattern: RegExp): number[] =>
    words.flatMap((word, index) => (fields[index] === null && pattern.test(word) ? [index] : []));

  for (const field of FIELDS) {
    const choice = choices[field];
    if (choice === undefined || choice === null) continue;
    const index = headings.findIndex((heading, at) =>
      typeof choice === 'number' ? at + 1 === choice : isSameHeading(heading, choice),
    );
    if (fields[index] !== null)
      throw csvError('csv-no-such-column', { column: excerpt(String(choice)) });
    fields[index] = field;
  }
  const hasFirstNames = headings.some((heading) => fieldOf(heading) === 'firstName');
  for (const field of FIELDS.filter((one) => choices[one] === undefined)) {
    if (field === 'firstName' && FULL_NAME.test(words[fields.indexOf('name')] ?? '')) continue;
    const patterns = [...(field === 'name' && hasFirstNames ? [SURNAME] : []), ...HEADINGS[field]];
    const indexes = patterns.map(indexesOf).find((found) => found.length > 0) ?? [];
    const [one, other] = indexes.map((index) => excerpt(headings[index] ?? ''));
    if (one && other) throw csvError('csv-unclear-column', { line, one, other });
    for (const index of indexes) fields[index] = field;
  }
  if (!fields.includes('name')) throw csvError('csv-no-name-column', { line });
  return headings.map((heading, at) => ({ number: at + 1, heading, field: fields[at] ?? null }));
}
