import { seedText } from '../random/random';
import { decodeText } from '../text/decode';
import { checkArray, checkInteger, checkObject, checkSize, checkString } from '../toolkit/checks';
import { openDocument, type DocumentFormat } from '../toolkit/document';
import type { Seat } from './rules';

/** A move that was played, in its text form. */
export interface PlayedMove {
  readonly seat: Seat;
  readonly move: string;
}

/** A match as plain JSON. Its seed shows every hidden card to whoever reads it. */
export interface Save<Options = unknown> {
  readonly format: 'kata-save';
  readonly version: 1;
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: Options;
  readonly seed: string;
  readonly moves: readonly PlayedMove[];
}

export const MAX_MOVES = 100_000;
export const MAX_SAVE_LENGTH = 16_000_000;

/** Opens a save or a game file, as text, as bytes or already parsed. */
export function openSaved(
  input: unknown,
  header: Omit<DocumentFormat, 'maxLength'>,
): Readonly<Record<string, unknown>> {
  const isBytes = ArrayBuffer.isView(input);
  if (isBytes) checkSize(input.byteLength, header.format, MAX_SAVE_LENGTH);
  const given = isBytes ? decodeText(input as Uint8Array) : input;
  return openDocument(given, { ...header, maxLength: MAX_SAVE_LENGTH });
}

/** Checks the shape of a save. Its options and moves are checked by replaying them. */
export function parseSave(input: unknown): Save {
  const header = { format: 'kata-save', version: 1 } as const;
  const save = openSaved(input, header);
  return {
    ...header,
    game: checkString(save.game, 'game'),
    rulesVersion: checkInteger(save.rulesVersion, 'rulesVersion'),
    options: save.options,
    seed: seedText(save.seed),
    moves: Array.from(checkArray(save.moves, 'moves', MAX_MOVES), (item, index) => {
      const { seat, move } = checkObject(item, `moves[${index}]`);
      return {
        seat: checkInteger(seat, `moves[${index}].seat`, { min: 0 }),
        move: checkString(move, `moves[${index}].move`),
      };
    }),
  };
}
