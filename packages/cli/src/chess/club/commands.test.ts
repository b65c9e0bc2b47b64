import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newClub } from '../../../test/chess-club';
import { scratchFile, scratchFolder } from '../../../test/run-kata';
import { drawChart } from './chart';

test('players are listed by rating', async () => {
  const { chess } = await newClub();
  await chess('players add Zoé');
  expect((await chess('players list --json')).objects()).toMatchObject([
    { name: 'Ada', rating: 1703, games: 0 },
    { name: 'Zoé', rating: 1500, games: 0 },
    { name: 'Bo', rating: 1400, games: 0 },
  ]);
  expect((await chess('players list')).stdout).toMatch(/^Rank {2}Name.*\n +1 {2}Ada +1703/);
});

test('a preview shows all three results, and points equals to Elo', async () => {
  const { chess } = await newClub();
  expect((await chess('preview ada bo')).stdout).toBe(
    [
      'Future ratings  Ada (White)         Bo (Black)',
      'Ada wins        1703 → 1778 (+75)   1400 → 1325 (-75)',
      'Draw            1703 → 1703 (+0)    1400 → 1400 (+0)',
      'Bo wins         1703 → 1552 (-151)  1400 → 1551 (+151)\n',
    ].join('\n'),
  );
  await chess('players add Twin --rating 1400');
  expect((await chess('preview Twin Bo')).stdout).toMatch(/never move[^]*kata chess system elo/);
});

test('a result is recorded, listed and taken back', async () => {
  const { chess, ratings } = await newClub();
  expect((await chess('record Ada Bo 1-0 --date 2026-03-31')).stdout).toContain('1703 → 1778');
  await chess('record Ada Bo 0-1');
  expect((await chess('games list')).stdout).toMatch(/1 {2}2026-03-31 {2}Ada.*1-0 +Bo/);
  expect((await chess('take-back 1')).stdout).toBe(
    'Taken back: Ada 1-0 Bo\nAda  1552\nBo   1551\n',
  );
  expect(await ratings()).toEqual({ Ada: 1552, Bo: 1551 });
  expect((await chess('games list --player bo --json')).objects()).toMatchObject([{ number: 2 }]);
});

test('the same result twice in a row is rated, with the way to take it back', async () => {
  const { chess } = await newClub();
  for (const game of ['Ada Bo 1-0', 'Bo Ada 1-0', 'Ada Bo 1-0', 'Ada Bo draw'])
    expect((await chess(`record ${game}`)).stdout).not.toContain('take-back');
  expect((await chess('record ada BO ½-½')).stdout).toMatch(/result 4.*kata chess take-back 5\n$/);
  await chess('take-back 5');
  const { objects, stderr } = await chess('record Ada Bo = --json --lang fr');
  expect(objects()).toMatchObject([{ number: 6 }]);
  expect(stderr).toMatch(/résultat 4.*kata chess take-back 6\n$/);
});

test('a player is renamed, corrected, retired and reinstated', async () => {
  const { chess, ratings } = await newClub();
  await chess('record Ada Bo 1-0');
  await chess('players rename ada Adèle');
  await chess('players correct Adèle --rating 1800');
  await chess('players retire Bo');
  expect(await ratings()).toEqual({ Adèle: 1900 });
  expect((await chess('players list --all')).stdout).toContain('Bo (retired)');
  await chess('players reinstate Bo');
  expect(await ratings()).toEqual({ Adèle: 1900, Bo: 1300 });
});

test('a player’s statistics come with a chart', async () => {
  const { chess } = await newClub();
  await chess('record Ada Bo 1-0');
  expect((await chess('players show ada --lang fr')).stdout).toMatch(
    /Avec les blancs +1 victoire, 0 nulle[^]*1778 │ +█/,
  );
  expect((await chess('players show ada --json')).objects()).toMatchObject([
    { history: [1703, 1778] },
  ]);
});

test('a chart is level for a level rating, and never wider than a screen', () => {
  expect(drawChart([900, 900])).toBe('900 │▁▁▁▁▁▁');
  const lines = drawChart(Array.from({ length: 200_000 }, (_, index) => index)).split('\n');
  expect(lines.map((line) => line.length)).toEqual(Array(5).fill(68));
  expect(lines[0]).toMatch(/^199999 │/);
});

test('the system changes for the games to come, or for all', async () => {
  const { chess, ratings } = await newClub();
  await chess('record Ada Bo 1-0');
  expect((await chess('system')).stdout).toBe('Rating system: House\n');
  expect((await chess('system elo')).stdout).toContain('--rerate');
  expect(await ratings()).toEqual({ Ada: 1778, Bo: 1325 });
  await chess('system elo --rerate');
  expect(await ratings()).toEqual({ Ada: 1709, Bo: 1394 });
});

test('an export is imported by another club, and replaces no file unasked', async () => {
  const { chess } = await newClub();
  await chess('players add Zoé');
  await chess('record Zoé Bo 1-0');
  await chess('players retire Zoé');
  const path = join(scratchFolder(), 'players.csv');
  await chess(['players', 'export', path]);
  expect(readFileSync(path, 'utf8')).toMatch(/^\ufeffname,rating,games,.*\r\nAda,1703,0,/);
  expect((await chess(['players', 'export', path])).stderr).toContain('--force');
  const other = await newClub();
  expect((await other.chess(['players', 'import', path, '--json'])).objects()).toMatchObject([
    { name: 'Ada', added: false },
    { name: 'Zoé', rating: 1525, priorGames: 1, retired: true, added: true },
    { name: 'Bo', rating: 1400, added: false },
  ]);
});

test('an import says how it understood the file', async () => {
  const { chess } = await newClub();
  const stdin = 'Spring Open\nNo.;Name;Rtg\n1;Cy;1850 F';
  const said =
    'Name: "Name". Rating: "Rtg". Not read: "No.".\nLine 1 is not a player: "Spring Open"\n';
  expect((await chess('players import -', { stdin })).stdout).toContain(`${said}Cy joins`);
  const { objects, stderr } = await chess('players import - --json', { stdin });
  expect([objects(), stderr]).toMatchObject([[{ name: 'Cy', rating: 1850 }], said]);
});

test.each([
  ['Name,Strength\nCy,1850', '--rating-column Strength', 1850],
  ['Member,Elo\nCy,1850', '--name-column 1', 1850],
  ['Classement;Nom\n1;Cy', '--rating-column none', 1200],
])('the refusal of %j leads to %s', async (stdin, option, rating) => {
  const { chess, ratings } = await newClub();
  const { status, stderr } = await chess('players import - --rating 1200', { stdin });
  expect([status, stderr]).toEqual([2, expect.stringContaining(option.split(' ')[0])]);
  await chess(`players import - --rating 1200 ${option}`, { stdin });
  expect(await ratings()).toMatchObject({ Cy: rating });
});

test('a faulty import adds nobody', async () => {
  const { chess, ratings } = await newClub();
  const path = scratchFile('name,rating\nCy,1500\nDi,strong\n');
  const { status, stderr } = await chess(['players', 'import', path, '--lang', 'fr']);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${path} : Ligne 3 : rating doit`)]);
  expect(await ratings()).toEqual({ Ada: 1703, Bo: 1400 });
});

test.each([
  ['players add ADA', 'already has a player named "Ada"'],
  ['players add Cy --rating strong', '--rating must be a whole number'],
  ['record Ada Cy 1-0', 'no player named "Cy"'],
  ['record Ada Cy 1-0 --lang fr', 'aucun joueur nommé « Cy »'],
  ['record Ada Bo 2-0', '"2-0" is not a result'],
  ['preview Ada ada', 'both White and Black'],
  ['take-back 1', 'no result number 1'],
  ['system glicko', 'house, elo'],
])('"%s" is refused', async (line, message) => {
  const { status, stdout, stderr } = await (await newClub()).chess(line);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
});
