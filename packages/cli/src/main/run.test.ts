import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { expect, test } from 'vitest';
import { fakeHost, runKata } from '../../test/run-kata';
import { Terminal } from '../terminal/terminal';
import { integer } from '../program/options';
import { createProgram } from './program';
import { addSubject } from './run-subject';
import { SUBJECTS } from './subjects';

const pathsOf = (command: CommandUnknownOpts): string[][] => [
  [command.name()],
  ...command.commands.flatMap(pathsOf).map((path) => [command.name(), ...path]),
];

test.each(Object.keys(SUBJECTS))(
  'every command of %s has help with its own example',
  async (name) => {
    const { host } = fakeHost();
    const program = createProgram(host);
    await addSubject(program, name, new Terminal(host));
    for (const path of pathsOf(program).filter((path) => path[1] === name)) {
      const { stdout, status } = await runKata([...path.slice(1), '--help']);
      expect(status).toBe(0);
      expect(stdout.split('Examples:')[1]).toContain(path.join(' '));
    }
  },
);

test('no arguments show the help, and --version the version', async () => {
  expect(await runKata([])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Usage: kata'),
  });
  expect((await runKata(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+/);
});

test.each([[['sodoku\u001b']], [['sudoku']], [['demo', '--lang', 'de']], [['demo', '--nope']]])(
  '%j is bad usage',
  async (args) => {
    const { status, stdout, stderr } = await runKata(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('--help');
    expect(stderr).not.toContain('\u001b');
  },
);

test('a number is read as people type it, and nothing else is', () => {
  expect(['12', '1e3', '1_000', '+4'].map(integer('n'))).toEqual([12, 1000, 1000, 4]);
  for (const text of ['', '0x10', '1.5', '12abc'])
    expect(() => integer('n')(text)).toThrow('n must be');
});

test.each([[['chess', 'pl\nay']], [['chess', 'play', '--x\nforged']], [['--lang', 'a\nforged']]])(
  'a line break in the argument %j starts no line of the error',
  async (args) => {
    const { status, stderr } = await runKata(args);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^error: .*\ufffd.*\n(\(Did you mean play\?\)\n)?Add --help/);
  },
);
