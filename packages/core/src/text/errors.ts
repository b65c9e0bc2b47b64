import { errorFactory } from '../errors/catalogue';

/** Apart from the others, so that a bundle which only decodes carries only this. */
export const decodingErrors = {
  'not-text': (d: { format: string }) =>
    `This is a ${d.format} file, not plain text. Unpack it, or save it as CSV or UTF-8 text.`,
};

export const decodingError = /* @__PURE__ */ errorFactory(decodingErrors);

export const textErrors = {
  'line-too-long': (d: { line: number; limit: number }) =>
    `Line ${d.line} is longer than the limit of ${d.limit} characters.`,
  'too-many-lines': (d: { limit: number }) => `The text has more than ${d.limit} lines.`,
  'row-too-wide': (d: { line: number; limit: number }) =>
    `Line ${d.line} has more than ${d.limit} cells.`,
  'unclosed-quote': (d: { line: number }) => `Line ${d.line}: a quotation mark is never closed.`,
  'unclear-labels': (d: { line: number; column: number }) =>
    `Line ${d.line}: column ${d.column} has no heading, but it does not number the rows in order. Give it a heading, or remove it.`,
};

export const textError = /* @__PURE__ */ errorFactory(textErrors);
