import { textError } from './errors';

/** More than the widest spreadsheet. */
const MAX_CELLS = 20_000;

const BARS = /[|│┃║¦]/;

/** A spreadsheet's `#N/A` or `#REF!` is a faulty cell, which must not vanish as a comment would. */
const MARK = /#(?!N\/[AD]\b|NV\b|¡?\p{Lu}[\p{Lu}/0]{2,6}[!?])|\/\//u.source;
const COMMENT = new RegExp(`^\\s*"?(?:${MARK})`, 'u');
const NOTE = new RegExp(`(?: |\\t(?=[#/]+ ?\\p{L}))(?:${MARK}).*`, 'u');

export const startsComment = (text: string): boolean => COMMENT.test(text);

/** After a tab, a `#` with no word is a cell of a sheet. */
export const beforeNote = (text: string): string => text.replace(NOTE, '');

function checkWidth(cells: string[], line: number): string[] {
  if (cells.length > MAX_CELLS) throw textError('row-too-wide', { line, limit: MAX_CELLS });
  return cells;
}

/** The trimmed fields between separators, unquoted; `null` when a quotation mark is left open. */
export function splitFields(text: string, separator: string, line: number): string[] | null {
  const fields: string[] = [];
  for (let start = 0; start <= text.length;) {
    let quoted = '';
    while (text[start] === ' ') start++;
    if (text[start] === '"') {
      let closing = text.indexOf('"', start + 1);
      while (closing >= 0 && text[closing + 1] === '"') closing = text.indexOf('"', closing + 2);
      if (closing < 0) return null;
      quoted = text.slice(start + 1, closing).replaceAll('""', '"');
      start = closing + 1;
    }
    const next = text.indexOf(separator, start);
    const end = next < 0 ? text.length : next;
    fields.push((quoted + text.slice(start, end)).trim());
    checkWidth(fields, line);
    start = end + 1;
  }
  return fields;
}

/** The words of a line; quotation marks keep several together. */
function splitWords(text: string, line: number): string[] {
  const words = checkWidth(text.match(/"[^"]*"(?!\S)|\S+/g) ?? [], line);
  return words.map((word) => word.replace(/^"([^"]*)"$/, '$1').trim());
}

/** What stands between the upright bars of a drawing or a Markdown table, or else between spaces. */
export function splitPlain(text: string, line: number): string[] {
  if (!BARS.test(text)) return splitWords(text, line);
  const drawn = text.trim().replace(/^"(\|[^"]*)"$/, '$1');
  const parts = drawn.split(BARS, MAX_CELLS + 3);
  if (parts[0] === '') parts.shift();
  if (parts.at(-1) === '') parts.pop();
  const cells = checkWidth(parts, line).map((part) => part.trim());
  const hasGroups = cells.some((cell) => /\s/.test(cell) && !startsComment(cell));
  return hasGroups ? splitWords(cells.join(' '), line) : cells;
}

/** Whether a line only draws a frame: `+---+`, `|---|---|`, `=====`, `├──┼──┤`. */
export const isRule = (text: string): boolean =>
  /^[-=+|!:*.'\s\u2500-\u257f]+$/.test(text.trim()) &&
  /[─━═]|\+ ?[-=]|[-=] ?\+|[-=]{3}|\|:?-+:?\|/.test(text);
