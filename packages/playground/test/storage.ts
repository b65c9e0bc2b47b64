import { clear } from 'idb-keyval';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { allLoaded, database, writesInFlight } from '../src/storage/database';
import { Games } from '../src/storage/games';

/** A game that is its moves, one letter each, and whose clock can be stopped. */
const letters = {
  key: 'letters',
  version: 1,
  initial: () => ({ moves: '' }),
  read: (data) => v.parse(v.object({ moves: v.string(), isPaused: v.optional(v.boolean()) }), data),
  write: (game) => ({ ...game }),
  isPlayed: ({ moves }) => moves !== '',
  describe: ({ moves }) => moves,
  pause: (game) => ({ ...game, isPaused: true }),
};

export const stored = (data: unknown, version = 1) =>
  JSON.stringify({ format: 'kata-playground', version, data });

export const saved = () => expect.poll(() => writesInFlight.value, { interval: 1 }).toBe(0);

/**
 * Opens a tab, which hears of the others only through `announce`. With `notes`, which stand for its
 * `sessionStorage`, it can be opened again as a reload would.
 */
export async function openTab(notes?: Map<string, string>) {
  await saved();
  vi.stubGlobal(
    'sessionStorage',
    notes && {
      getItem: notes.get.bind(notes),
      setItem: notes.set.bind(notes),
      removeItem: notes.delete.bind(notes),
    },
  );
  const games = new Games(letters);
  await allLoaded();
  return games;
}

export const titles = (games) => games.list.map(({ copy }) => copy.record.title.en);

/** What a new tab would list. */
export const storedTitles = async () => titles(await openTab());

beforeEach(async () => {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  await clear(database);
});
afterEach(async () => {
  await saved();
  vi.restoreAllMocks();
});
