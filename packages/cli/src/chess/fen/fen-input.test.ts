import { expect, test } from 'vitest';
import { runKata } from '../../../test/run-kata';

const AMBIGUOUS = '3k4/8/8/8/8/8/7r/R5K1 w Q - 0 1';

test.each([
  [[], '15', expect.stringMatching(/Chess960 was guessed.* add --no-chess960/)],
  [['--chess960'], '15', ''],
  [['--no-chess960'], '14', ''],
])('perft of an ambiguous FEN with %j counts %s', async (flags, count, stderr) => {
  const run = await runKata(['chess', 'perft', '1', '--fen', AMBIGUOUS, ...flags]);
  expect(run).toMatchObject({ status: 0, stdout: `${count}\n`, stderr });
});

test('analyse says that it guessed, beside its JSON', async () => {
  const run = await runKata([
    'chess',
    'analyse',
    AMBIGUOUS,
    '--depth',
    '1',
    '--json',
    '--lang',
    'fr',
  ]);
  expect(run.stderr).toContain('Les échecs 960 sont supposés');
  expect(run.objects()).toMatchObject([{ fen: AMBIGUOUS }]);
});
