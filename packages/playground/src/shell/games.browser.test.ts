import { expect, test } from 'vitest';
import { address, cell, downloaded, expectAccessible, expectStatus } from '../../test/browser';
import { expectGames, openTab, plant, press, pressInList } from '../../test/browser';
import { reload, upload, visit } from '../../test/browser';

const TAQUIN = 'taquin?v=1&board=1+2+3%2F0+4+6%2F7+5+8';
const board = (page) => page.locator('.board').innerText();

test('whatever is started, the game in progress stays in the list until it is deleted', async () => {
  const page = await visit('hanoi');
  const starts = [
    () => press(page, 'Restart'),
    () => press(page, 'Set up'),
    () =>
      page
        .getByRole('textbox')
        .fill('3 2 1/-/-')
        .then(() => press(page, 'Load')),
    () => upload(page, 'Open…', '1: 2 1\n2:\n3:\n'),
    () => page.goto(address('hanoi?v=1&pegs=4+3+2+1%2F-%2F-')),
  ];
  for (const start of starts) {
    await page.getByRole('button', { name: 'Peg 1:' }).press('1');
    await page.keyboard.press('2');
    await expectStatus(page, '1 move so far');
    await start();
    await expectStatus(page, 'Bring every disc');
  }
  const titles = [2, 3, 5, 5, 5].map((discs) => `${discs} discs · 1 move so far.`);
  await reload(page);
  await expectStatus(page, '15 moves');
  await expectGames(page, titles);
  await pressInList(page, 1, 'Resume');
  expect(await page.getByRole('button', { name: 'Peg 1:' }).getAttribute('aria-label')).toBe(
    'Peg 1: 3, 2',
  );
  await pressInList(page, 0, 'Delete');
  await page.locator('.notice').hover();
  await expectGames(page, titles.slice(1));
  await expectAccessible(page);
  await press(page, 'Put it back');
  await pressInList(page, 4, 'Delete');
  await reload(page);
  await expectGames(page, titles.slice(0, -1));
});

test('two tabs follow one game, until each has its own', async () => {
  const one = await visit(TAQUIN);
  await cell(one, 1, 1).click();
  const two = await openTab(one, 'taquin');
  await cell(two, 2, 1).click();
  await expectStatus(one, '2 moves so far');
  await press(two, 'Scramble');
  const scrambled = await board(two);
  await cell(one, 2, 2).click();
  await expectGames(two, ['3 × 3 · Solved in 3 moves!']);
  await Promise.all([reload(one), reload(two)]);
  await expectStatus(one, 'Solved in 3 moves!');
  expect(await board(two)).toBe(scrambled);
});

test('one file takes everything to another browser, which loses nothing of its own', async () => {
  const old = await visit('queens');
  await cell(old, 0, 0).click();
  await plant(
    old,
    'hanoi',
    '{"format":"kata-playground","version":1,"data":{"start":"2 1/-/-","moves":[[0,1]]}}',
  );
  await press(old, 'Français');
  const backup = await downloaded(old, 'Tout sauvegarder');

  const page = await visit('queens?v=1&board=.Q..-....-....-....');
  await press(page, 'Switch between light and dark');
  await upload(page, 'Restore a backup…', '{"format":"kata-game","version":1}');
  await page.getByText('This is a saved game, not a backup of everything.').waitFor();
  await upload(page, 'Restore a backup…', backup);
  await expectGames(page, ['4 × 4 · 3 queens left to place.', '8 × 8 · 7 queens left to place.']);
  expect(await downloaded(page, /^Download mine/)).toContain('theme');
  await page.getByRole('link', { name: 'Hanoï' }).click();
  await expectGames(page, ['2 disques · 1 coup jusqu’ici.']);
});
