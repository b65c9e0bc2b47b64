import { callError, coreError } from '../errors/errors';
import { checkInteger } from './checks';

/** Throws `game-over` or `not-your-turn` unless this seat is among those to play. */
export function checkTurn(seat: number, toPlay: readonly number[]): void {
  if (toPlay.includes(seat)) return;
  if (toPlay.length === 0) throw callError('game-over');
  throw callError('not-your-turn', { seat: checkInteger(seat, 'seat'), toPlay: [...toPlay] });
}

/** The seat that is meant when none is named. */
export function onlySeat(toPlay: readonly number[]): number {
  const seat = toPlay[0];
  if (seat === undefined) throw callError('game-over');
  if (toPlay.length > 1) throw coreError('seat-needed', { toPlay: [...toPlay] });
  return seat;
}
