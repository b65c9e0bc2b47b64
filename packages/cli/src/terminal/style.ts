/**
 * Colour travels through the command behind a secret that each run draws afresh and never prints, and
 * becomes escape sequences only in `render`, after every control character has been replaced. So
 * whatever a user's text holds, and wherever it is printed, it cannot drive the terminal.
 */
const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  inverse: [7, 27],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  blue: [34, 39],
  magenta: [35, 39],
  cyan: [36, 39],
} as const;

export type Style = keyof typeof CODES;

/** Control characters but tab and line feed, other line ends, and the marks that reorder a line. */
const CONTROLS = /[^\P{Cc}\t\n]|[\u2028-\u202e\u2066-\u2069]/gu;
const NOT_PLAIN = /[^\n -~]/;

/** Drawn at first use, which spares `kata --help` the loading of `crypto`. */
let secret: string | undefined;

/**
 * Text that cannot start a line of its own. Whatever is painted, put in a table, or shown as an error,
 * a prompt or progress goes through this; so must a user's text that is printed in any other way.
 */
export const oneLine = (text: string): string => text.replaceAll('\n', '\ufffd');

export function paint(style: Style, text: string): string {
  secret ??= `§${crypto.randomUUID()}`;
  const [on, off] = CODES[style];
  return `${secret}${on}m${oneLine(text)}${secret}${off}m`;
}

/** Text as it may be written to a terminal or a pipe. */
export function render(text: string, withColour: boolean): string {
  if (!NOT_PLAIN.test(text)) return text;
  const safe = text.replace(CONTROLS, '\ufffd');
  if (secret === undefined) return safe;
  if (withColour) return safe.replaceAll(secret, '\u001b[');
  return safe.replace(new RegExp(`${secret}\\d+m`, 'g'), '');
}

/** One line of JSON, with the control characters that `JSON.stringify` lets through escaped too. */
export function renderJson(value: object): string {
  const json = JSON.stringify(value, (_, item: unknown) =>
    typeof item === 'bigint' ? String(item) : item,
  );
  if (!NOT_PLAIN.test(json)) return json;
  return json.replace(CONTROLS, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
