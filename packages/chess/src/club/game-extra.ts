// What a game file's `extra` holds for chess. An unrated game with no clock has neither field.
//
//   "rated": { "id": "…", "white": "Ada", "black": "Bo" }
//   "clock": { "baseMs": 300000, "incrementMs": 3000, "remainingMs": { "white": 1, "black": 2 } }

import type { GameFile } from '@kata/core';
import { checkObject } from '@kata/core/toolkit';
import type { Colour } from '../board/piece';
import { Clock } from './clock';
import { checkId } from './document';
import { checkTimeControl } from './time-control';

/** What gets a game rated exactly once: its own id, and its players' ids in the club. */
export interface GameIdentity {
  readonly id: string;
  readonly white: string;
  readonly black: string;
}

export function readIdentity({ extra }: GameFile): GameIdentity | null {
  if (extra?.rated === undefined) return null;
  const { id, white, black } = checkObject(extra.rated, 'extra.rated');
  return {
    id: checkId(id, 'extra.rated.id'),
    white: checkId(white, 'extra.rated.white'),
    black: checkId(black, 'extra.rated.black'),
  };
}

export function readClock({ extra }: GameFile): Clock | null {
  if (extra?.clock === undefined) return null;
  const { remainingMs, ...control } = checkObject(extra.clock, 'extra.clock');
  const remaining = checkObject(remainingMs, 'extra.clock.remainingMs') as Record<Colour, number>;
  return new Clock(checkTimeControl(control), remaining);
}

export function writeExtra(
  identity: GameIdentity | null,
  clock: Clock | null,
  now: number,
): GameFile['extra'] {
  return {
    ...(identity && { rated: { ...identity } }),
    ...(clock && { clock: { ...clock.timeControl, remainingMs: clock.remainingMs(now) } }),
  };
}
