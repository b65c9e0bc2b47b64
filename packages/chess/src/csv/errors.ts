import type { ErrorData } from '@kata/core';
import { errorFactory } from '@kata/core/toolkit';

export const csvErrors = {
  'csv-no-players': () => 'There are no players in it.',
  'csv-bad-quote': (d: { line: number }) => `Line ${d.line}: a quotation mark is never closed.`,
  'csv-unclear-column': (d: { line: number; one: string; other: string }) =>
    `Line ${d.line}: the columns "${d.one}" and "${d.other}" mean the same. Rename the one to ignore.`,
  'csv-no-name-column': (d: { line: number }) => `Line ${d.line}: no column is headed "name".`,
  'csv-no-such-column': (d: { column: string }) => `There is no column "${d.column}".`,
  'csv-ranks': (d: { column: string }) =>
    `The column "${d.column}" holds ranks such as 1, 2, 3, rather than ratings such as 1500.`,
  'csv-unread-ratings': (d: { column: string; line: number; text: string }) =>
    `No column is headed "rating", yet the column "${d.column}" may hold ratings: line ${d.line} has ${d.text}.`,
  'csv-faulty-row': (d: { line: number; cause: ErrorData }) => `Line ${d.line}: ${d.cause.message}`,
  'csv-unclear-row': (d: { text: string }) =>
    `"${d.text}" may be a player or a note. Delete a note; write a player among the others, with a rating or UNR in a column of its own.`,
  'csv-extra-cell': (d: { text: string }) =>
    `"${d.text}" is in a column with no heading. Head the columns "name" and "rating", and put quotation marks round a name that holds a comma.`,
  'csv-no-rating': (d: { name: string }) =>
    `"${d.name}" has no rating. Give one in a column headed "rating".`,
  'csv-not-yes-or-no': (d: { text: string }) => `"${d.text}" is neither yes nor no.`,
  'csv-repeated-name': (d: { name: string }) => `"${d.name}" is on an earlier line too.`,
};

export const csvError = /* @__PURE__ */ errorFactory(csvErrors);
