/**
 * A set of squares is two 32-bit words, since JavaScript has no quick 64-bit integer: the `low`
 * half holds ranks 1 to 4 and the `high` half ranks 5 to 8. To visit a half's squares:
 *
 *     for (let rest = word; rest !== 0; rest = withoutFirst(rest)) visit(firstSquare(rest, half));
 */

export const LOW = 0;
export const HIGH = 1;

export const A_FILE = 0x01010101;
export const LIGHT_SQUARES = 0x55aa55aa;

/** A square's bit in each half: 0 in the half that it is not in. */
export const lowBit = (square: number): number => ((square >> 5) ^ 1) << square;
export const highBit = (square: number): number => (square >> 5) << square;

export const firstSquare = (word: number, half: number): number =>
  (half << 5) | (Math.clz32(word & -word) ^ 31);

/** The first square of a set that is not empty. */
export const firstOf = (low: number, high: number): number =>
  low !== 0 ? firstSquare(low, LOW) : firstSquare(high, HIGH);

export const contains = (low: number, high: number, square: number): boolean =>
  ((square < 32 ? low : high) & (1 << square)) !== 0;

/** How many squares a set has. Both halves share the last steps of the count. */
export function countSquares(low: number, high: number): number {
  const lowPairs = (low - ((low >>> 1) & 0x55555555)) | 0;
  const highPairs = (high - ((high >>> 1) & 0x55555555)) | 0;
  const nibbles =
    ((lowPairs & 0x33333333) +
      ((lowPairs >>> 2) & 0x33333333) +
      (highPairs & 0x33333333) +
      ((highPairs >>> 2) & 0x33333333)) |
    0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

export const withoutFirst = (word: number): number => word & ((word - 1) | 0);

/** One half of a set, moved a rank forward for a side. */
export function advance(side: number, half: number, low: number, high: number): number {
  if (side === 0) return half === 0 ? low << 8 : (high << 8) | (low >>> 24);
  return half === 0 ? (low >>> 8) | (high << 24) : high >>> 8;
}

/** A half moved one file towards the a-file, and towards the h-file. */
export const leftOf = (word: number): number => (word >> 1) & 0x7f7f7f7f;
export const rightOf = (word: number): number => (word & 0x7f7f7f7f) << 1;
