import { checkNumber, checkObject } from '@kata/core/toolkit';

/** A side's clock. */
export interface TimeLeft {
  readonly remainingMs: number;
  readonly incrementMs: number;
  /** The moves before the clock is next topped up, if it will be. */
  readonly movesToGo?: number;
}

/** The moves that a game is always taken to have left. */
const HORIZON = 25;
/** Kept back for the move to reach the clock. */
const RESERVE_MS = 60;

/** How many milliseconds to think about one move. It never stakes more than half of what is left. */
export function timeShare(time: TimeLeft): number {
  const given = checkObject(time, 'time', ['remainingMs', 'incrementMs', 'movesToGo']);
  const { remainingMs, incrementMs, movesToGo = HORIZON } = given;
  const usable = Math.max(checkNumber(remainingMs, 'remainingMs') - RESERVE_MS, 0);
  const increment = Math.max(checkNumber(incrementMs, 'incrementMs'), 0);
  const moves = Math.min(Math.max(checkNumber(movesToGo, 'movesToGo'), 1), HORIZON);
  return Math.min(usable / moves + increment * 0.75, usable / 2);
}
