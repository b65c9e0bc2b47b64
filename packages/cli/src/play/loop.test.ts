import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { GameTable, KataError, parseGameFile, type Rules } from '@kata/core';
import { describe, expect, test } from 'vitest';
import { fakeHost, scratchFile, scratchFolder } from '../../test/run-kata';
import { Terminal } from '../terminal/terminal';
import { playGame, withKeyboard } from './loop';

type Count = { total: number; seat: number };

/** Two seats add 1 or 2 in turn, and whoever reaches 7 wins. */
const race: Rules<null, Count, number, Count, string> = {
  id: 'race',
  version: 1,
  scoring: 'high',
  start: () => ({ state: { total: 0, seat: 0 }, events: ['go'] }),
  toPlay: ({ total, seat }) => (total < 7 ? [seat] : []),
  view: (state) => state,
  legalMoves: () => [1, 2],
  play({ total }, seat, move) {
    if (move !== 1 && move !== 2) throw new KataError('bad-step', 'Add 1 or 2.');
    return { state: { total: total + move, seat: 1 - seat }, events: [`${seat} adds ${move}`] };
  },
  scores: () => [0, 0],
  winners: ({ total, seat }) => (total < 7 ? [] : [1 - seat]),
  formatMove: String,
  parseMove: Number,
};

async function play(
  stdin: string | PassThrough,
  {
    files = {},
    changes = {},
    game = {},
    players = [{ name: 'Zoé' }, { name: 'Bot', bot: 'one' }],
    json = false,
    isTTY = false,
    ...setting
  } = {},
) {
  const { host, written } = fakeHost({ stdin, ...setting });
  for (const stream of [host.stdin, host.stdout]) Object.assign(stream, { isTTY });
  const terminal = Object.assign(new Terminal(host), { json });
  const definition = {
    rules: race,
    bots: { one: () => 1 },
    hintBot: () => 2,
    seats: { min: 2, max: 2, usual: [] },
    defaultOptions: () => null,
    ...game,
  };
  const table = GameTable.start(definition, { players, seed: 1 });
  const stage = {
    table,
    names: players.map(({ name }) => name),
    moveHelp: 'Type 1 or 2.',
    show: ({ total }) => (table.match.isOver ? 'over' : `total ${total}`),
    tell: (events, print) => events.forEach((event) => print(event)),
    ...changes,
  };
  const finished = await withKeyboard(terminal, (keyboard) =>
    playGame(terminal, keyboard, stage, files),
  ).catch((error) => error);
  terminal.flush();
  const moves = table.match.history.map(({ move }) => move).join('');
  return { ...written, finished, moves, status: terminal.status };
}

const arbitrated = (arbiter) => ({
  arbiter: () => ({
    isRated: false,
    timeoutMove: 2,
    clocks: () => [],
    run() {},
    follow() {},
    brief: (view) => view,
    save: () => undefined,
    ...arbiter,
  }),
});

const movesIn = (path: string) => parseGameFile(readFileSync(path, 'utf8')).save.moves.length;
const savedPath = (stdout: string) => /Saved in (.*)/.exec(stdout)?.[1] ?? '';

test('piped lines play a game, and a wrong move is explained and asked again', async () => {
  const result = await play('2\r\n9\n\n# a note\n2\n1');
  expect(result).toMatchObject({
    finished: true,
    moves: '21211',
    stderr: 'Add 1 or 2.\n',
    status: 0,
  });
  expect(result.stdout).toMatch(/^go\n\ntotal 0\n0 adds 2\n1 adds 1\n[^]*over\n$/);
});

test.each([
  ['2\n1\nundo\n', '21'],
  ['2\n1\nUNDO\nannuler\nredo\n', '21'],
  ['2\nquit\n2\n', '21'],
  ['undo\nredo\n', ''],
])('%j leaves the moves %j', async (stdin, moves) => {
  expect((await play(stdin)).moves).toBe(moves);
});

test('help and hints change nothing', async () => {
  const { stdout, moves } = await play('help\nhint\n');
  expect(stdout).toMatch(/Type 1 or 2\.\nhelp +show this[^]*Hint: 2/);
  expect(moves).toBe('');
});

test('a rated game allows no undo and no hint', async () => {
  const result = await play('2\nundo\nhint\n', { game: arbitrated({ isRated: true }) });
  expect(result).toMatchObject({ moves: '21', stderr: 'Not in a rated game.\n'.repeat(2) });
});

test('a seat that does not answer in time has a move played for it', async () => {
  let runningSince = Infinity;
  const game = arbitrated({
    run: (_, now) => (runningSince = now),
    follow: (events, now) => (runningSince = events[0].startsWith('0') ? Infinity : now),
    clocks: (now) => [{ remainingMs: runningSince < now - 1 ? 0 : 1, isRunning: false }],
  });
  expect((await play(new PassThrough(), { game })).moves).toBe('21212');
});

test('--json prints objects and nothing else', async () => {
  const { stdout } = await play('help\n9\n2\n', { json: true });
  const types = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line).type);
  expect(types).toEqual(['event', 'turn', 'refused', 'event', 'event', 'turn', 'saved']);
});

describe('an unfinished game is kept', () => {
  test('at the end of input', async () => {
    const { stdout, finished } = await play('2\n');
    expect([finished, movesIn(savedPath(stdout))]).toEqual([false, 2]);
  });

  test('on Ctrl-C', async () => {
    const stdin = new PassThrough();
    stdin.write('2\n');
    const control = new AbortController();
    const show = () => (stdin.readableLength === 0 && control.abort(), '');
    const { stdout, status } = await play(stdin, {
      interrupt: control.signal,
      changes: { show },
    } as never);
    expect([status, movesIn(savedPath(stdout))]).toEqual([130, 2]);
  });

  test('after every move with --save', async () => {
    const save = join(scratchFolder(), 'game.json');
    const seen: number[] = [];
    await play('2\n2\nundo\n', {
      files: { save },
      changes: { show: () => String(seen.push(movesIn(save))) },
    });
    expect(seen).toEqual([0, 2, 4, 2]);
  });

  test('on the screen when no file can be written', async () => {
    const { stderr, status } = await play('2\n', { env: { KATA_HOME: scratchFile('') } } as never);
    expect(status).toBe(2);
    expect(parseGameFile(stderr.slice(stderr.indexOf('{'))).save.moves).toHaveLength(2);
  });
});

describe('a finished game whose file cannot be written', () => {
  const spoiling = (save: string) => ({
    files: { save },
    game: { hintBot: () => (rmSync(save), mkdirSync(save), 2) },
  });

  test('is kept in the data folder, and the status says that it is not where it was asked', async () => {
    const save = join(scratchFolder(), 'game.json');
    const { stdout, status, finished } = await play('hint\n2\n2\n1\n', spoiling(save));
    expect([finished, status, movesIn(savedPath(stdout))]).toEqual([true, 2, 5]);
  });

  test('is printed when there is no other place', async () => {
    const setting = {
      ...spoiling(join(scratchFolder(), 'game.json')),
      env: { KATA_HOME: scratchFile('') },
    };
    const { stderr, status } = await play('hint\n2\n2\n1\n', setting);
    expect(status).toBe(2);
    expect(parseGameFile(stderr.slice(stderr.indexOf('{'))).save.moves).toHaveLength(5);
  });
});

describe('between people who share a keyboard', () => {
  const setting = { players: [{ name: 'Zoé' }, { name: 'Marc' }], game: { hasSecrets: true } };

  /** Types each entry in answer to one question, and returns what is left on the screen. */
  async function share(...entries: string[]) {
    const stdin = new PassThrough();
    stdin.on('resume', () => stdin.write(entries.shift() ?? '\u0004'));
    const { stdout } = await play(stdin, { ...setting, isTTY: true });
    return stdout.split('\u001b[3J').at(-1);
  }

  test('the screen is cleared, and keeps what everybody may know', async () => {
    const screen = await share('\r', '2\r', '\r');
    expect(screen).toMatch(/^0 adds 2\n[^]*Pass the keyboard to Marc[^]*total 2/);
    expect(screen).not.toContain('total 0');
  });

  test.each([
    ['an Enter too many', ['\r', '2\r\r']],
    ['quit', ['\r', '2\r', 'quit\r']],
  ])('%s does not show the next hand', async (_, entries) => {
    expect(await share(...entries)).not.toContain('total');
  });

  test('an undo is told', async () => {
    expect(await share('\r', '2\r', '\r', 'undo\r')).toMatch(/^Marc takes the last move back/);
  });
});

describe('the name of a file', () => {
  test('may start with ~', async () => {
    const HOME = scratchFolder();
    await play('2\nsave ~/game.json\n', { env: { HOME } } as never);
    expect(movesIn(join(HOME, 'game.json'))).toBe(2);
  });

  test('starts no line of the output', async () => {
    const save = join(scratchFolder(), 'a\nforged');
    expect((await play('2\n', { files: { save } })).stdout).not.toMatch(/^forged/m);
  });

  test.each(['', '-', 'a\0b'])('may not be %j', async (save) => {
    expect((await play('2\n', { files: { save } })).finished.code).toBe('not-a-file-name');
  });
});

describe('a file is not replaced', () => {
  test.each(['save', 'resume'])('when it was written to during a game with --%s', async (flag) => {
    const path = scratchFile('');
    const hintBot = () => (writeFileSync(path, 'another game'), 2);
    const { stdout, stderr } = await play('hint\n2\n', {
      files: { [flag]: path },
      game: { hintBot },
    });
    expect(stderr).toMatch(/already holds something else/);
    expect([readFileSync(path, 'utf8'), movesIn(savedPath(stdout))]).toEqual(['another game', 2]);
  });

  test('by --save when it holds something else', async () => {
    const save = scratchFile('my notes');
    expect((await play('2\n', { files: { save } })).finished.code).toBe('file-in-the-way');
    expect(readFileSync(save, 'utf8')).toBe('my notes');
  });

  test('by save when it holds another game, but is when the game only went on', async () => {
    const path = join(scratchFolder(), 'my game.json');
    await play(`2\nsave "${path}"\n`);
    expect((await play(`1\n1\nsave ${path}\n`)).stderr).toMatch(/already holds something else/);
    expect(movesIn(path)).toBe(2);
    await play(`2\n1\nsave ${path}\n`);
    expect(movesIn(path)).toBe(4);
  });
});
