import { fileOf, rankOf } from '../../board/codes';

/** The king's steps between two squares. */
export const distance = (one: number, other: number): number =>
  Math.max(Math.abs(fileOf(one) - fileOf(other)), Math.abs(rankOf(one) - rankOf(other)));

/** The steps between two squares along ranks and files alone. */
export const straightDistance = (one: number, other: number): number =>
  Math.abs(fileOf(one) - fileOf(other)) + Math.abs(rankOf(one) - rankOf(other));

/** A square's rank as a side sees it, from 0 at its own edge. */
export const rankFor = (side: number, square: number): number => rankOf(square) ^ (side * 7);
