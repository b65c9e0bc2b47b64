/**
 * What each feature of a position is worth, in centipawns. Most have two weights, for the middlegame
 * and for the endgame, packed in one integer so that a single addition counts both.
 */
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../../board/codes';

const weight = (middle: number, end: number): number => ((end << 16) + middle) | 0;
export const middleOf = (packed: number): number => (packed << 16) >> 16;
export const endOf = (packed: number): number => (packed + 0x8000) >> 16;

export const TEMPO = 14;
export const BISHOP_PAIR = /* @__PURE__ */ weight(28, 52);
export const ROOK_ON_OPEN_FILE = /* @__PURE__ */ weight(32, 8);
export const ROOK_ON_HALF_OPEN_FILE = /* @__PURE__ */ weight(14, 10);
/** A knight or a bishop in the enemy's half, guarded by a pawn. */
export const OUTPOST = /* @__PURE__ */ weight(16, 10);
/** A piece attacked by a pawn, and a rook or a queen attacked by a lesser piece. */
export const PAWN_THREAT = /* @__PURE__ */ weight(46, 34);
export const PIECE_THREAT = /* @__PURE__ */ weight(34, 22);

export const DOUBLED_PAWN = /* @__PURE__ */ weight(-9, -19);
export const ISOLATED_PAWN = /* @__PURE__ */ weight(-11, -12);

/** A pawn that another guards or stands beside. A side's ranks count from 0 at its own edge. */
export const connectedPawn = (rank: number): number =>
  weight(3 + ((rank * rank * 3) >> 2), (rank * rank * 3) >> 2);

/** How much it matters that a passed pawn has come this far. */
export const urgencyOf = (rank: number): number => ((rank - 1) * (rank - 1) + 1) >> 1;
export const PASSED_PAWN = /* @__PURE__ */ weight(2, 12);
/** These four are multiplied by the urgency, and the last two by a king's distance as well. */
export const PASSED_PAWN_ADVANCE = /* @__PURE__ */ weight(4, 5);
export const PASSED_PAWN_FREE = /* @__PURE__ */ weight(2, 4);
export const PASSED_PAWN_ENEMY_KING = /* @__PURE__ */ weight(0, 2);
export const PASSED_PAWN_OWN_KING = /* @__PURE__ */ weight(0, -1);
/** A passed pawn that a king with no piece to help it cannot catch. */
export const RUNAWAY_PAWN = /* @__PURE__ */ weight(0, 350);

/** For each of the three files before a king, by the ranks up to its nearest pawn: 3 for none near. */
export const shelterGap = (ranks: number): number => weight(-2 * ranks * ranks - 5 * ranks, 0);
export const SHELTER_OPEN_FILE = /* @__PURE__ */ weight(-10, 0);

// By kind.
const MIDDLE_VALUES = [0, 82, 335, 345, 460, 1010, 0];
const END_VALUES = [0, 108, 320, 335, 570, 1060, 0];
const USUAL_MOBILITY = [0, 0, 4, 5, 6, 11, 0];
const MIDDLE_MOBILITY = [0, 0, 22, 22, 14, 12, 0];
const END_MOBILITY = [0, 0, 22, 26, 26, 28, 0];
/** The danger of a piece that bears on the squares around the enemy king, and of its safe check. */
export const SIEGE_DANGER = /* @__PURE__ */ new Int32Array([0, 0, 14, 11, 12, 16, 0]);
export const CHECK_DANGER = /* @__PURE__ */ new Int32Array([0, 0, 26, 14, 28, 20, 0]);
/** The danger of each attack on those squares, and of each one that only the king defends. */
export const ATTACK_DANGER = 4;
export const WEAK_SQUARE_DANGER = 9;

/** Dangers multiply one another, so their sum is squared. */
export const kingDanger = (danger: number): number =>
  weight(Math.min((danger * danger) >> 6, 700), danger >> 2);

/** Each further square counts for less than the one before. */
export function mobilityOf(kind: number, squares: number): number {
  const ease = Math.sqrt(squares + 1) - Math.sqrt((USUAL_MOBILITY[kind] ?? 0) + 1);
  const scaled = (weights: number[]): number => Math.round(ease * (weights[kind] ?? 0));
  return weight(scaled(MIDDLE_MOBILITY), scaled(END_MOBILITY));
}

/** A piece's value on a square. */
export function placementOf(kind: number, file: number, rank: number): number {
  return weight(MIDDLE_VALUES[kind] ?? 0, END_VALUES[kind] ?? 0) + squareBonus(kind, file, rank);
}

const KING_FILES = [14, 34, 8, -14, -6, -10, 36, 16];

function squareBonus(kind: number, file: number, rank: number): number {
  // From 0 on the edge to 3 in the centre.
  const across = Math.min(file, 7 - file);
  const along = Math.min(rank, 7 - rank);
  const centre = across + along - 3;
  const atHome = Number(rank === 0);
  switch (kind) {
    case PAWN:
      return weight(across * across * Math.min(rank - 1, 2) + rank * 2 - 8, rank * 3 - across - 4);
    case KNIGHT:
      return weight(centre * 7 + Math.min(rank, 5) * 4 - 10, centre * 7);
    case BISHOP:
      return weight(centre * 2 - atHome * 12 + Number(across === along) * 8, centre * 3);
    case ROOK:
      return weight(
        across * 4 - 6 + Number(rank === 6) * 18,
        rank * 2 + Number(rank === 6) * 8 - 6,
      );
    case QUEEN:
      return weight(across - Math.min(rank, 3) * 2, centre * 6);
    case KING:
      return weight((KING_FILES[file] ?? 0) - Math.min(rank, 4) * 22, centre * 11 + rank * 3);
    default:
      return 0;
  }
}
