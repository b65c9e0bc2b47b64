import { ClubGame } from '@kata/chess/club';
import { formatGameFile } from '@kata/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { games } from './games';
import { goOn, isClockRunning, newSession, pause, play, stopClock } from './session';

const PEOPLE = [{ name: 'Ada' }, { name: 'Bo' }];
const AGAINST_ENGINE = [{ name: 'White' }, { name: 'Engine', bot: 'engine-3' }];
const timeControl = { baseMs: 60_000, incrementMs: 0 };

const fileOf = (options) => ClubGame.start({ players: PEOPLE, ...options }).save(0);
const played = (options, moves) =>
  moves.split(' ').reduce((session, move) => play(session, move), newSession(fileOf(options)));
const written = (session) => JSON.parse(JSON.stringify(games.kind.write(session)));
const times = ({ table }) => table.clocks.map(({ remainingMs }) => remainingMs);
const wait = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

describe('a clock', () => {
  test('keeps the time that was spent before a pause, and none after', () => {
    const session = played({ timeControl }, 'e4');
    wait(25_000);
    const paused = pause(session);
    wait(3_600_000);
    expect(times(goOn(games.kind.read(written(paused), 1)))).toEqual([60_000, 35_000]);
  });

  test.each([
    ['runs through a reload', 60_000, 2000, true, 58_000],
    ['waits after an absence', 60_000, 59_000, false, 60_000],
    ['waits rather than fall during a reload', 1000, 2000, false, 1000],
  ])('%s', (_, baseMs, absenceMs, isRunning, left) => {
    const data = written(played({ timeControl: { baseMs, incrementMs: 0 } }, 'e4'));
    wait(absenceMs);
    const session = games.kind.read(data, 1);
    expect([isClockRunning(session), times(session)[1]]).toEqual([isRunning, left]);
  });

  test('goes back to its last reading if it ran out unseen', () => {
    const session = played({ timeControl }, 'e4');
    wait(61_000);
    expect(times(stopClock(session))).toEqual([60_000, 60_000]);
  });

  test('waits in a game that is opened, which goes on if it has none', () => {
    expect(newSession(fileOf({ timeControl }), { isWaiting: true }).runningSince).toBeNull();
    expect(newSession(fileOf({}), { isWaiting: true }).runningSince).not.toBeNull();
  });
});

const REPEATED = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3';
const quiet = (plies) => `3qk3/p7/8/8/8/8/8/6K1 w - - ${plies} 80`;

test.each([
  ['waits after a repetition', { players: AGAINST_ENGINE }, REPEATED, true],
  ['waits after the fiftieth move', { players: AGAINST_ENGINE, fen: quiet(99) }, 'Kh1', true],
  ['does not wait at each later move', { players: AGAINST_ENGINE, fen: quiet(100) }, 'Kh1', false],
  ['does not wait between people', {}, REPEATED, false],
])('for a claim, the game %s', (_, options, moves, isPaused) => {
  expect(played(options, moves).runningSince === null).toBe(isPaused);
});

test('a game is stored as a game file, and listed in both languages', () => {
  const session = played({ players: AGAINST_ENGINE }, 'f3 e5 g4 Qh4');
  expect(written(session).game).toEqual(JSON.parse(formatGameFile(session.file)));
  expect(['en', 'fr'].map((language) => games.kind.describe(session, language))).toEqual([
    'White – Engine, level 3 · move 3 · Checkmate. Black wins',
    'Blancs – Moteur, niveau 3 · coup 3 · Échec et mat. Les noirs gagnent',
  ]);
});
