import { afterEach, describe, expect, test, vi } from 'vitest';
import { kataError } from '../../test/kata-error';
import { Budget } from './budget';
import { defineWork, runAsync, runSync } from './work';

afterEach(() => vi.restoreAllMocks());

function* countTo(last: number) {
  for (let count = 1; count <= last; count++) yield count;
  return 'done';
}

test.each([runSync, runAsync])('%o reports progress and returns the result', async (run) => {
  const seen: number[] = [];
  expect(await run(countTo(3), { onProgress: (count) => seen.push(count) })).toBe('done');
  expect(seen).toEqual([1, 2, 3]);
});

test('endless work lets a timer run, and so can be aborted by it', async () => {
  const work = runAsync(countTo(Infinity), { signal: AbortSignal.timeout(1) });
  await expect(work).rejects.toMatchObject({ name: 'TimeoutError' });
});

test('endless work lets a timer run where the clock stands still', async () => {
  vi.spyOn(performance, 'now').mockReturnValue(7);
  const work = runAsync(countTo(Infinity), { signal: AbortSignal.timeout(1) });
  await expect(work).rejects.toMatchObject({ name: 'TimeoutError' });
});

test('work that is quick by the clock is not paused', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.001));
  const pause = vi.spyOn(globalThis, 'setTimeout');
  await runAsync(countTo(1000));
  expect(pause).not.toHaveBeenCalled();
});

describe.each([
  ['plain', async (work) => runSync(work)],
  ['asynchronous', runAsync],
])('the %s form of defined work', (_, run) => {
  const counting = defineWork({ options: ['unit'] }, countTo);

  test('reports progress and returns the result', async () => {
    const seen: number[] = [];
    const options = { unit: 'sheep', onProgress: (count) => seen.push(count) };
    expect(await run(counting(3, options))).toBe('done');
    expect(seen).toEqual([1, 2, 3]);
  });

  test.each([
    [null, 'invalid-argument'],
    [{ units: 'sheep' }, 'unknown-option'],
    [{ onProgress: 1 }, 'invalid-argument'],
    [{ signal: new AbortController() }, 'invalid-argument'],
  ])('refuses the options %o, but not before it is run', async (options, code) => {
    const work = counting(3, options);
    await expect(run(work)).rejects.toThrow(kataError(code));
  });

  test('stops at the step after an abort, with its reason', async () => {
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort('enough'));
    await expect(run(counting(9, { signal: controller.signal, onProgress }))).rejects.toBe(
      'enough',
    );
    expect(onProgress).toHaveBeenCalledOnce();
  });

  test('leaves an abort to work that reports it', async () => {
    const reporting = defineWork({ options: [], reportsAbort: true }, countTo);
    expect(await run(reporting(3, { signal: AbortSignal.abort() }))).toBe('done');
  });
});

test.each([
  ['runAsync', (options) => runAsync(countTo(1), options)],
  ['Budget', async (options) => new Budget(options)],
])('%s says what to pass in place of a controller', async (_, call) => {
  await expect(call({ signal: new AbortController() })).rejects.toThrow(
    'signal must be an AbortSignal, such as controller.signal, not {…}.',
  );
});
