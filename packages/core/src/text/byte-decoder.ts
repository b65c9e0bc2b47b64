/**
 * Chooses among three `TextDecoder`s, with no need to see the whole file. The first four bytes tell
 * UTF-16 from the rest. The rest is UTF-8, except that a character which that decoder refuses starts
 * Windows-1252 up to the end of its line. So a file joined from both kinds reads well, and no choice
 * ever depends on where a chunk ends.
 *
 * A detecting package would weigh 12 kB in every page that reads a text, and miss UTF-16 with no mark.
 */
import { decodingError } from './errors';

/** Decodes the next bytes, keeping an unfinished character for the next call. */
export type ByteDecoder = (bytes: Uint8Array, isLast: boolean) => string;

const SIGNATURES = {
  'ZIP/XLSX/ODS': 'PK\x03\x04',
  XLS: '\xd0\xcf\x11\xe0',
  gzip: '\x1f\x8b',
  Zstandard: '(\xb5/\xfd',
  PDF: '%PDF',
  PNG: '\x89PNG',
  JPEG: '\xff\xd8\xff',
  'UTF-32': '\xff\xfe\0\0',
};

/** In bytes read as Windows-1252: a line end, or what may be one character of UTF-8. */
const LINE_END_OR_CHARACTER = /[\r\n]|\P{ASCII}[^\p{ASCII}À-ÿ]{0,3}/gu;

export function createByteDecoder(): ByteDecoder {
  let held = new Uint8Array();
  let decode: ByteDecoder | undefined;
  return (chunk, isLast) => {
    const bytes = new Uint8Array(held.length + chunk.length);
    bytes.set(held);
    bytes.set(chunk, held.length);
    // A short first line, typed into a pipe, must not wait for the second.
    if (isLast || bytes.length > 3 || bytes.includes(0x0a, 1)) decode ??= decoderFor(bytes);
    const end = isLast ? bytes.length : decode ? lastBoundary(bytes) : 0;
    held = bytes.slice(end);
    return decode?.(bytes.subarray(0, end), isLast) ?? '';
  };
}

/** The length of the bytes, less a last character of UTF-8 that the next chunk may go on with. */
function lastBoundary(bytes: Uint8Array): number {
  const start = bytes.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  return start > bytes.length - 4 && (bytes[start] ?? 0) >= 0xc0 ? start : bytes.length;
}

function decoderFor(bytes: Uint8Array): ByteDecoder {
  const head = String.fromCharCode(...bytes.subarray(0, 4));
  for (const [format, signature] of Object.entries(SIGNATURES)) {
    if (head.startsWith(signature)) throw decodingError('not-text', { format });
  }
  const order = /^(\xff\xfe|[^\0]\0)/.test(head) ? 'le' : /^(\xfe\xff|\0[^\0])/.test(head) && 'be';
  if (!order) return utf8OrWindows();
  const utf16 = new TextDecoder(`utf-16${order}`, { ignoreBOM: true });
  return (next, isLast) => utf16.decode(next, { stream: !isLast });
}

function utf8OrWindows(): ByteDecoder {
  const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
  let isWindowsLine = false;
  return (bytes) => {
    const text = utf8.decode(bytes);
    if (!isWindowsLine && !text.includes('\ufffd')) return text;
    // Unless it is streaming, Node 20 takes Windows-1252 for Latin-1.
    const windows = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    return windows.replace(LINE_END_OR_CHARACTER, (found, at: number) => {
      if (found < ' ') isWindowsLine = false;
      if (found < ' ' || isWindowsLine) return found;
      const character = utf8.decode(bytes.subarray(at, at + found.length));
      // U+FFFD is the decoder's refusal, unless the file itself spells it out.
      isWindowsLine = character.includes('\ufffd') && found !== '\xef\xbf\xbd';
      return isWindowsLine ? found : character;
    });
  };
}
