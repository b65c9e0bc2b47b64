import { sixQuiPrendDefinition as six } from '@kata/card-games';
import { GameTable } from '@kata/core';
import { expect, test, vi } from 'vitest';
import { mount, slowWorkers } from '../../test/hook';
import { useBots } from './use-bots';

const players = [{ name: '' }, { name: '', bot: 'random' }, { name: '', bot: 'greedy' }];
const start = () => GameTable.start(six, { players, seed: 1 });

function sit() {
  const workers = slowWorkers(six);
  const page = { table: start(), isReady: true, onPlayed: vi.fn(), ...workers };
  return { page, workers, hook: mount(() => useBots(page.table, { ...page })) };
}

test('a hint that is asked for while bots choose comes after them, and lasts for one move', async () => {
  const { page, workers, hook } = sit();
  await hook.act((bots) => bots.askHint());
  await workers.answerAll(hook);
  const expected = start();
  while (await expected.playBot());
  expect(page.table.save()).toEqual(expected.save());
  expect(page.onPlayed).toHaveBeenCalledTimes(2);
  expect(hook.now.hint).toEqual(await expected.hint());
  await hook.act(({ hint }) => page.table.play(hint));
  expect(hook.now.hint).toBeUndefined();
});

test('cancelling a bot pauses them all until they are resumed', async () => {
  const { page, workers, hook } = sit();
  await hook.act((bots) => bots.runner.cancel());
  await workers.answerAll(hook);
  expect([hook.now.isPaused, page.table.revision]).toEqual([true, 0]);
  await hook.act((bots) => bots.setPaused(false));
  await workers.answerAll(hook);
  expect(page.table.nextBot).toBeNull();
});

test.each([
  ['the page is no longer ready', { isReady: false }],
  ['another game comes', { table: GameTable.start(six, { players: [players[0], players[0]] }) }],
])('a late answer is dropped when %s', async (_, change) => {
  const { page, workers, hook } = sit();
  const { table, onPlayed } = page;
  await hook.act(() => Object.assign(page, change));
  await workers.answerAll(hook);
  expect([table.revision, hook.now.isPaused, onPlayed.mock.calls]).toEqual([0, false, []]);
});
