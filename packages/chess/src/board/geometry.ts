/**
 * Every set of squares that the rules look up, in one table. A function cannot return two words, so
 * each lookup returns a set's place in the table, and `lowOf` and `highOf` read its halves.
 *
 * A slide along one line depends only on which of the line's six inner squares are occupied. One
 * 32-bit multiplication gathers those six bits into an index.
 *
 *     0x0000  what a piece attacks on an empty board   by kind and square
 *     0x0400  the diagonals, without their ends        by square
 *     0x0500  the answer of `attacksOf`
 *     0x2000  the squares between two, then the rays   by pair of squares
 *     0x6000  slides along ranks, files and diagonals  by square and index, 0x2000 apart
 *
 * The places are written as numbers because a bundler makes variables of a module's constants, and
 * V8 then reloads and checks them at each use.
 */
import { contains, firstSquare, highBit, lowBit, withoutFirst } from './bits';
import { BISHOP, fileOf, KING, KNIGHT, QUEEN, rankOf, ROOK } from './codes';

const table = /* @__PURE__ */ new Int32Array(0xe000);

export const lowOf = (set: number): number => table[set] ?? 0;
export const highOf = (set: number): number => table[set | 1] ?? 0;
export const halfOf = (set: number, half: number): number => table[set | half] ?? 0;
export const has = (set: number, square: number): boolean =>
  ((table[set | (square >> 5)] ?? 0) & (1 << square)) !== 0;

/** What a piece other than a pawn attacks on an empty board. */
export const reach = (kind: number, square: number): number => (kind << 7) | (square << 1);
export const pawnReach = (side: number, square: number): number => (side << 7) | (square << 1);
/** The squares strictly between two that share a line. Empty if they share none. */
export const between = (from: number, to: number): number => 0x2000 | (from << 7) | (to << 1);
/** The squares from one, which is left out, through another and on to the edge. */
export const ray = (from: number, through: number): number => 0x4000 | (from << 7) | (through << 1);

/** What a slider attacks along its rank, up to the first piece each way, given the occupied squares. */
const rankSlide = (square: number, low: number, high: number): number =>
  0x6000 | (square << 7) | (((square < 32 ? low : high) >> (square & 24)) & 126);

function fileSlide(square: number, low: number, high: number): number {
  const file = square & 7;
  const inner = ((low >> file) & 0x01010100) | (((high >> file) & 0x010101) << 11);
  return 0x8000 | (square << 7) | ((Math.imul(inner, 0x40810) >> 25) & 126);
}

/** A diagonal has one square at most on each file, so its ranks can be added into one byte. */
function risingSlide(square: number, low: number, high: number): number {
  const line =
    (low & (table[0x400 | (square << 1)] ?? 0)) | (high & (table[0x401 | (square << 1)] ?? 0));
  return 0xa000 | (square << 7) | ((Math.imul(line, 0x01010101) >> 24) & 126);
}

function fallingSlide(square: number, low: number, high: number): number {
  const line =
    (low & (table[0x480 | (square << 1)] ?? 0)) | (high & (table[0x481 | (square << 1)] ?? 0));
  return 0xc000 | (square << 7) | ((Math.imul(line, 0x01010101) >> 24) & 126);
}

/** What a piece other than a pawn attacks, given the occupied squares. Read it before the next call. */
export function attacksOf(kind: number, square: number, low: number, high: number): number {
  if (kind === KNIGHT || kind === KING) return reach(kind, square);
  const sets = table;
  let toLow = 0;
  let toHigh = 0;
  if (kind !== ROOK) {
    const rising = risingSlide(square, low, high);
    const falling = fallingSlide(square, low, high);
    toLow = (sets[rising] ?? 0) | (sets[falling] ?? 0);
    toHigh = (sets[rising | 1] ?? 0) | (sets[falling | 1] ?? 0);
  }
  if (kind !== BISHOP) {
    const rank = rankSlide(square, low, high);
    const file = fileSlide(square, low, high);
    toLow |= (sets[rank] ?? 0) | (sets[file] ?? 0);
    toHigh |= (sets[rank | 1] ?? 0) | (sets[file | 1] ?? 0);
  }
  sets[0x500] = toLow;
  sets[0x501] = toHigh;
  return 0x500;
}

/** Fills the table on first use. Every `Board` calls it. */
export function prepareGeometry(): void {
  if (lowOf(reach(KING, 0)) !== 0) return;
  for (let square = 0; square < 64; square++) {
    addSteps(square);
    addLine(square, 1, 0, rankSlide);
    addLine(square, 0, 1, fileSlide);
    addLine(square, 1, 1, risingSlide);
    addLine(square, 1, -1, fallingSlide);
  }
}

function add(set: number, square: number): void {
  table[set] = lowOf(set) | lowBit(square);
  table[set + 1] = highOf(set) | highBit(square);
}

function addSteps(from: number): void {
  for (let to = 0; to < 64; to++) {
    const files = Math.abs(fileOf(to) - fileOf(from));
    const ranks = Math.abs(rankOf(to) - rankOf(from));
    if (files * ranks === 2) add(reach(KNIGHT, from), to);
    if (files * ranks === 1) add(pawnReach(to > from ? 0 : 1, from), to);
    if (Math.max(files, ranks) === 1) add(reach(KING, from), to);
  }
}

/** The squares met on the way from one square to the edge. */
function walk(from: number, fileStep: number, rankStep: number): number[] {
  const file = fileOf(from) + fileStep;
  const rank = rankOf(from) + rankStep;
  if ((file | rank) >>> 3 !== 0) return [];
  return [rank * 8 + file, ...walk(rank * 8 + file, fileStep, rankStep)];
}

function addLine(from: number, fileStep: number, rankStep: number, slide: typeof rankSlide): void {
  const paths = [walk(from, fileStep, rankStep), walk(from, -fileStep, -rankStep)];
  const slope = fileStep * rankStep;
  for (const path of paths) {
    path.forEach((to, distance) => {
      if (slope !== 0 && distance < path.length - 1)
        add((slope > 0 ? 0x400 : 0x480) | (from << 1), to);
      add(reach(slope === 0 ? ROOK : BISHOP, from), to);
      add(reach(QUEEN, from), to);
      for (const square of path) add(ray(from, to), square);
      for (const square of path.slice(0, distance)) add(between(from, to), square);
    });
  }
  addSlides(from, paths, slide);
}

/** Tries every way to occupy the line, but for the edges, which stop nothing. */
function addSlides(from: number, paths: number[][], slide: typeof rankSlide): void {
  const stops = [from, ...paths.flatMap((path) => path.slice(0, -1))];
  for (let choice = 0; choice < 1 << stops.length; choice++) {
    let low = 0;
    let high = 0;
    for (let rest = choice; rest !== 0; rest = withoutFirst(rest)) {
      const square = stops[firstSquare(rest, 0)] ?? 0;
      low |= lowBit(square);
      high |= highBit(square);
    }
    const set = slide(from, low, high);
    for (const path of paths) {
      for (const square of path) {
        add(set, square);
        if (contains(low, high, square)) break;
      }
    }
  }
}
