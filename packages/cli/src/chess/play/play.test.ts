import { copyFileSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { newClub } from '../../../test/chess-club';
import { runKata, scratchFolder } from '../../../test/run-kata';

const PLAY = 'play --white Ada --black Bo';
const typed = (words: string) => ({ stdin: words.replaceAll(' ', '\n').replaceAll('_', ' ') });
const savedPath = (stdout: string) => /Saved in (.*)/.exec(stdout)?.[1] ?? '';

test('the list, the choice, the preview, the game and the new ratings come in order', async () => {
  const { chess, ratings } = await newClub();
  const { status, stdout, stderr } = await chess('play', typed('Cy 2 bo ada f3 e5 g4 Qh4'));
  expect(stdout).toMatch(
    /1 {2}Ada +1703[^]*Best rating[^]*Future ratings[^]*White to play[^]*Black to play[^]*Checkmate. Black wins[^]*Bo +1400 → 1325/,
  );
  expect(stderr).toMatch(/no player named "Cy"[^]*both White and Black/);
  expect([status, await ratings()]).toEqual([0, { Ada: 1778, Bo: 1325 }]);
  expect((await chess('games export')).stdout).toMatch(
    /White "Bo"[^]*\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n$/,
  );
});

test.each([
  [
    'en',
    'Qh5',
    'White to play',
    'Check. Black to play',
    'Illegal move. "a6" is illegal: the king would be in check',
  ],
  ['fr', 'Dh5', 'Aux blancs à jouer', 'Échec. Aux noirs à jouer', 'Coup illégal. « a6 »'],
  ['fr --letters en', 'Qh5', 'Les blancs jouent Qh5+', 'Échec. Aux noirs à jouer', 'Coup illégal'],
])('the status is always shown, in %s', async (language, check, shown, inCheck, illegal) => {
  const { stdout, stderr } = await (
    await newClub()
  ).chess(`${PLAY} --lang ${language}`, typed(`e4 f5 ${check} a6`));
  expect(stdout).toContain(shown);
  expect(stdout).toContain(inCheck);
  expect(stderr).toContain(illegal);
});

const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1';

test.each([
  ['resign', '0-1', 'resignation'],
  ['e4 Abandonner', '1-0', 'resignation'],
  ['draw e4 accept', '1/2-1/2', 'agreement'],
  ['draw accept', '1/2-1/2', 'agreement'],
  ['draw e4 draw', '1/2-1/2', 'agreement'],
  ['draw e4 decline accept resign', '1-0', 'resignation'],
  ['draw e4 e5 accept resign', '0-1', 'resignation'],
  [`claim ${SHUFFLE} Ng8 reclamer`, '1/2-1/2', 'threefold-repetition'],
  [`${SHUFFLE} claim_Ng8`, '1/2-1/2', 'threefold-repetition'],
  ['claim_e4 flag undo hint resign', '1-0', 'resignation'],
])('"%s" ends %s by %s', async (lines, result, reason) => {
  const { chess } = await newClub();
  const objects = (await chess(`${PLAY} --json`, typed(lines))).objects();
  expect(objects.at(-1)).toMatchObject({
    type: 'rated',
    result: { result, scoresheet: { reason } },
  });
});

test('the flag falls on a player who does not answer', async () => {
  const { chess, ratings } = await newClub();
  const { stdout } = await chess(`${PLAY} --clock 0.02`, { stdin: new PassThrough() });
  expect(stdout).toMatch(/Ada +0:00.0\n.*\nBlack wins on time/);
  expect(await ratings()).toEqual({ Ada: 1552, Bo: 1551 });
});

describe('an interrupted game', () => {
  test('resumes with its clock, and is rated exactly once', async () => {
    const { chess, ratings } = await newClub();
    const path = savedPath((await chess(`${PLAY} --clock 90+600`, typed('f3 e5'))).stdout);
    const copy = join(scratchFolder(), 'copy.json');
    copyFileSync(path, copy);
    expect(await ratings()).toEqual({ Ada: 1703, Bo: 1400 });
    expect((await chess(['play', '--resume', path], typed('g4 Qh4'))).stdout).toMatch(
      /Ada +1:39:[^]*Recorded/,
    );
    for (const again of [path, copy]) {
      expect((await chess(['play', '--resume', again], typed('resign'))).stdout).toContain(
        'already been rated',
      );
    }
    expect(await ratings()).toEqual({ Ada: 1552, Bo: 1551 });
  });

  test('is kept if the club cannot take its result, and rated later', async () => {
    const { chess, home, ratings } = await newClub();
    const clubPath = join(home, 'club.json');
    const club = readFileSync(clubPath);
    function* lines() {
      writeFileSync(clubPath, '{');
      yield Buffer.from('resign\n');
    }
    const { status, stdout } = await chess(PLAY, { stdin: Readable.from(lines()) });
    writeFileSync(clubPath, club);
    await chess(['play', '--resume', savedPath(stdout)]);
    expect([status, await ratings()]).toEqual([2, { Ada: 1552, Bo: 1551 }]);
  });
});

test('Ctrl-C while the club is locked keeps the finished game', async () => {
  const { chess, home, ratings } = await newClub();
  const lock = join(home, 'club.json.lock');
  mkdirSync(lock);
  const interrupt = AbortSignal.timeout(1500);
  const { status, stdout } = await chess(PLAY, { stdin: 'resign\n', interrupt });
  rmdirSync(lock);
  await chess(['play', '--resume', savedPath(stdout)], typed('resign'));
  expect([status, await ratings()]).toEqual([130, { Ada: 1552, Bo: 1551 }]);
});

describe('an unrated game', () => {
  test.each([[[]], [['--white', 'Zoé', '--black', 'Al']]])('needs no club (%j)', async (names) => {
    const { status, stdout } = await runKata(
      ['chess', 'play', ...names],
      typed('e4 undo f3 e5 g4 Qh4'),
    );
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Unrated game[^]*Black wins\n$/)]);
  });

  test.each([
    [[], true, 'Chess960 was guessed'],
    [['--chess960'], true, ''],
    [['--no-chess960'], false, ''],
  ])('from an ambiguous FEN says when it guesses (%j)', async (flags, chess960, remark) => {
    const fen = ['--fen', '3k4/8/8/8/8/8/1r6/R5K1 w Q - 0 1'];
    const { objects, stderr } = await runKata(['chess', 'play', '--json', ...fen, ...flags]);
    expect(objects()[0].view).toMatchObject({ chess960 });
    expect(/Chess960 was guessed|$/.exec(stderr)?.[0]).toBe(remark);
  });

  test.each([[['--unrated']], [['--fen', '4k3/4p3/8/8/8/8/8/Q3K3 w - - 0 1']]])(
    'leaves the club alone (%j)',
    async (flags) => {
      const { chess, ratings } = await newClub();
      expect((await chess([...PLAY.split(' '), ...flags], typed('resign'))).stdout).toContain(
        'Black wins',
      );
      expect(await ratings()).toEqual({ Ada: 1703, Bo: 1400 });
    },
  );
});

test.each([
  ['play --white Ada --black Boo', 'no player named "Boo"'],
  ['play --white Adda', 'no player named "Adda"'],
  ['play', 'two players are needed'],
  [`${PLAY} --clock fast`, 'not a time control'],
  ['play --resume game.json --clock 5', 'cannot be used with'],
])('"%s" is refused', async (line, message) => {
  const { status, stderr } = await (await newClub()).chess(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
