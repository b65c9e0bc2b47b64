import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fakeHost, runKata, scratchFile, scratchFolder } from '../../test/run-kata';
import { paint } from './style';
import { Terminal } from './terminal';

afterEach(() => vi.useRealTimers());

function open(env: Record<string, string>, isTTY = false) {
  const { host, written } = fakeHost({ env });
  for (const output of [host.stdout, host.stderr]) Object.assign(output, { isTTY });
  return { terminal: new Terminal(host), written };
}

test.each([
  [{ LANG: 'fr_FR.UTF-8' }, 'fr'],
  [{ LANG: 'fr_FR.UTF-8', LC_ALL: 'C' }, 'en'],
  [{ LC_MESSAGES: 'fr_BE', LC_ALL: '' }, 'fr'],
])('the language of %o is %s', (env, language) => {
  expect(open(env).terminal.language).toBe(language);
});

test.each([
  [{}, true, '\u001b[31mx\u001b[39m\n'],
  [{ NO_COLOR: '1' }, true, 'x\n'],
  [{}, false, 'x\n'],
])('colour with %o on a terminal (%s)', (env, isTTY, expected) => {
  const { terminal, written } = open(env, isTTY);
  terminal.print(paint('red', 'x'));
  terminal.flush();
  expect(written.stdout).toBe(expected);
});

test.each([
  [true, `\r${'█'.repeat(6)}${'░'.repeat(18)} 25%  30 s left  \u001b[K`],
  [false, ''],
])('progress on a terminal (%s)', (isTTY, expected) => {
  vi.useFakeTimers();
  const { terminal, written } = open({}, isTTY);
  terminal.progress.update({ done: 0, total: 4 });
  vi.advanceTimersByTime(10_000);
  terminal.progress.update({ done: 1, total: 4 });
  expect(written.stderr).toBe(expected);
});

test('the gravest exit status stands', () => {
  const { terminal } = open({});
  terminal.fail(2);
  terminal.fail(1);
  expect(terminal.status).toBe(2);
});

describe.skipIf(process.platform === 'win32')('a line break in a file’s name', () => {
  const name = 'a\nforged';

  test.each([
    ['chess pgn', ''],
    ['chess pgn', '1. e5 *'],
    ['chess players import', 'Ada,strong'],
    ['sudoku solve', '123'],
    ['candy check', '?'],
    ['the-game play --resume', '{}'],
    ['chess pgn', null],
    ['chess players export', null],
    ['chess games export --lang fr', ''],
  ])('starts no line in "%s" of %j', async (line, content) => {
    const path = content === null ? join(scratchFolder(), name) : scratchFile(content, name);
    const { stdout, stderr } = await runKata([...line.split(' '), path]);
    expect(stdout + stderr).toContain('a\ufffdforged');
    expect(stdout + stderr).not.toMatch(/^forged/m);
  });
});
