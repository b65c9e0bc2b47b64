// Ratings and counts as spreadsheets and federations write them.

import { checkInteger } from '@kata/core/toolkit';

/** `1,500` and `1.500` are both 1500, since neither a rating nor a count has a fraction. */
const GROUPED = /^['+]?([1-9]\d{0,2}(?:[\s,.'’]\d{3})+|\d+)(?:[.,]0+)?$/;
const SCIENTIFIC = /^\d[.,](\d+)e\+?(\d+)$/i;
/** What follows a rating to say its kind: `1850 F` in France, `1234P12` and `1234/12` in the US. */
const KIND = /(?<=\d{3}|^0)\s?\(?(?:[EFN*?]|P\s?\d{0,2}|\/\s?\d{1,2}\*?)\)?$/i;
const ORDINAL = /(?:er|[èe]re|[èe]me|e|st|nd|rd|th|[.=])$/;
const UNRATED = /^(?:0|unr(?:ated|\.)?|n[./]?[acr]\.?|non[ -]class[ée]e?|none|no rating|[-–—?]+)$/i;

export function numberIn(cell: string): number | undefined {
  const text = cell.slice(0, 40).normalize('NFKC').replace(KIND, '');
  const [, digits] = GROUPED.exec(text) ?? [];
  if (digits) return Number(digits.replace(/\D/g, ''));
  // 1.703E+03 is exact, but 1.70E+03 has lost its last digit.
  const [, decimals = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  return decimals.length >= Number(exponent) ? Number(text.replace(',', '.')) : undefined;
}

/** An empty cell counts as 0. */
export const parseFigure = (cell: string, name: string): number =>
  cell === '' ? 0 : checkInteger(numberIn(cell) ?? cell, name);

export const saysUnrated = (cell: string): boolean => UNRATED.test(cell);

/** No federation rates anybody below 100. */
export function looksLikeRating(cell: string): boolean {
  const value = numberIn(cell) ?? 0;
  return value >= 100 && value < 10_000;
}

/** Whether a column's figures are small, and either start below any rating or rise one by one. */
export function areRanks(cells: readonly string[]): boolean {
  const values = cells.map((cell) => numberIn(cell.replace(ORDINAL, '')) ?? 0).filter(Boolean);
  const isRun = values.length > 2 && values.every((value, at) => value - at === values[0]);
  return (
    values.every((value) => value < 1000 || value <= cells.length) &&
    (isRun || values.some((value) => value < 100))
  );
}
