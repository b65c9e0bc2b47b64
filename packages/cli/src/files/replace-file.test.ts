import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { scratchFile } from '../../test/run-kata';
import { prepareFile, replaceFile } from './replace-file';

/** The file system of Windows: no drive's root can be made, and a scanner holds a new file a while. */
const windows = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { rename } = fs;
  const refusal = () => Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  const state = { scans: 0, refusal };
  vi.spyOn(fs, 'rename').mockImplementation((from, to, done) =>
    state.scans-- > 0 ? done(refusal()) : rename(from, to, done),
  );
  return state;
});

vi.mock('node:fs/promises', async (original) => ({
  ...(await original()),
  mkdir: () => Promise.reject(windows.refusal()),
}));

test('a rename waits for a scanner to let go', async () => {
  const path = scratchFile('old');
  windows.scans = 3;
  await replaceFile(path, () => 'new');
  expect([readFileSync(path, 'utf8'), windows.scans]).toEqual(['new', -1]);
});

test('a file may stand at the root of a drive', async () => {
  expect(await prepareFile('/players.csv')).toBe('/players.csv');
});
