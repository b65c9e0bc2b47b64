import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../../test/run-kata';
import { dataFolder, writeAtomically } from './storage';

test.each([
  [{ KATA_HOME: 'club' }, 'darwin', resolve('club')],
  [{ XDG_DATA_HOME: '/data' }, 'linux', join('/data', 'kata')],
  [{ XDG_DATA_HOME: '' }, 'linux', join(homedir(), '.local/share/kata')],
  [{}, 'darwin', join(homedir(), 'Library/Application Support/kata')],
  [{ LOCALAPPDATA: 'Local' }, 'win32', join('Local', 'kata')],
] as const)('the data folder with %o on %s', (env, platform, expected) => {
  expect(dataFolder(env, platform)).toBe(expected);
});

test.skipIf(process.platform === 'win32')('a write that is cut short leaves the old file', () => {
  const path = scratchFile('old');
  const script = `import { writeAtomically } from '${new URL('storage.ts', import.meta.url)}';
    import { processHost } from '${new URL('../terminal/host.ts', import.meta.url)}';
    processHost();
    await writeAtomically(process.argv[1], 'x'.repeat(5e6)).catch(({ code }) => console.log(code));`;
  const node = [
    process.execPath,
    '--conditions=@kata/source',
    '--import=tsx',
    '--input-type=module',
  ];
  const limited = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', ...node, '-e', script, path];
  expect(spawnSync('sh', limited, { encoding: 'utf8' }).stdout).toBe('cannot-write\n');
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(dirname(path))).toHaveLength(1);
});

test('writers of one file all succeed, and one of them has it whole', async () => {
  const path = join(scratchFolder(), 'new', 'x'.repeat(250));
  const texts = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(100_000));
  await Promise.all(texts.map((text) => writeAtomically(path, text)));
  expect(texts).toContain(readFileSync(path, 'utf8'));
  expect(readdirSync(dirname(path))).toHaveLength(1);
});

describe.skipIf(process.platform === 'win32')('what is not a plain file stays what it is', () => {
  test('a named pipe', async () => {
    const path = join(scratchFolder(), 'pipe');
    spawnSync('mkfifo', [path]);
    const [read] = await Promise.all([readFile(path, 'utf8'), writeAtomically(path, 'new')]);
    expect([read, lstatSync(path).isFIFO()]).toEqual(['new', true]);
  });

  test.each(['input.txt', 'missing.txt'])('a link to %s', async (target) => {
    const folder = dirname(scratchFile('old'));
    symlinkSync(target, join(folder, 'link'));
    await writeAtomically(join(folder, 'link'), 'new');
    expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(folder, target), 'utf8')).toBe('new');
  });

  test.each([
    ['.', 'EISDIR'],
    ['loop', 'ELOOP'],
    ['input.txt/below', 'ENOTDIR'],
  ])('%s is refused', async (name, reason) => {
    const folder = dirname(scratchFile('old'));
    symlinkSync('loop', join(folder, 'loop'));
    await expect(writeAtomically(join(folder, name), 'new')).rejects.toMatchObject({
      code: 'cannot-write',
      details: { reason },
    });
  });
});
