import { checkObject, checkOneOf } from '@kata/core/toolkit';
import { formatUci } from '../position/moves';
import type { ChessAction, ChessMove } from './state';

export const ACTIONS: readonly ChessAction[] = [
  'resign',
  'offer-draw',
  'accept-draw',
  'decline-draw',
  'claim-draw',
  'flag',
];

/** A move as a save holds it: UCI, or the name of an action. */
export function formatChessMove(move: ChessMove): string {
  checkObject(move, 'move');
  return 'action' in move ? checkOneOf(move.action, 'move.action', ACTIONS) : formatUci(move);
}
