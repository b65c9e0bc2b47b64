import { expect, test } from 'vitest';
import { cell, downloaded, expectAccessible, expectStatus, plant } from '../../../test/browser';
import { press, reload, visit } from '../../../test/browser';
import { PHONE } from '../../../test/browser';

test('queens are placed by mouse and by keyboard, and a position is completed', async () => {
  const page = await visit('queens?v=1&board=Q...-....-....-....');
  expect(await page.getByRole('gridcell', { name: 'attacked' }).count()).toBe(9);
  await press(page, 'Complete');
  await expectStatus(page, 'No solution completes this position.');
  await cell(page, 1, 0).click();
  await expectStatus(page, '2 queens are under attack.');
  await expectAccessible(page);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await reload(page);
  await expectStatus(page, '3 queens left to place.');
  await press(page, 'Complete');
  await expectStatus(page, 'Solved!');
  expect(await downloaded(page, 'Export the drawing')).toBe(
    '| | |X| |\n|X| | | |\n| | | |X|\n| |X| | |\n',
  );
  await press(page, 'Undo');
  await expectStatus(page, '3 queens left to place.');
});

test('the backtracking pauses at a solution, and a count can be cancelled', async () => {
  const page = await visit('queens');
  await plant(
    page,
    'queens',
    '{"format":"kata-playground","version":1,"data":{"board":"....-....-..Q.-...."}}',
  );
  const caption = () => page.locator('.player-caption').innerText();
  await press(page, 'Watch the search');
  await press(page, 'Step forward');
  await press(page, 'Step forward');
  expect(await caption()).toMatch('Reject row 1, column 2');
  await page.getByLabel('Speed').selectOption('64');
  await press(page, 'Play');
  await expect.poll(caption).toMatch('this is a solution');
  await press(page, 'Next solution');
  await expectStatus(page, '2 solutions so far');
  await press(page, 'Close');
  await expectStatus(page, '3 queens left to place.');

  const size = page.getByRole('combobox', { name: 'Board' });
  await size.selectOption('19');
  await press(page, 'Count');
  await expect
    .poll(() => page.evaluate('document.querySelector("progress").value'))
    .toBeGreaterThan(0);
  await press(page, 'Cancel');
  await size.selectOption('8');
  await page.getByRole('checkbox').check();
  await press(page, 'Count');
  await expect.poll(() => page.getByRole('status').last().innerText()).toMatch('12 distinct');
});

test('the buttons of a replay stay still on a phone, whatever its captions', async () => {
  const page = await visit('queens?v=1&board=....-....-....-....', {
    viewport: PHONE,
    locale: 'fr',
  });
  await press(page, 'Pas à pas');
  await page.locator('.puzzle-player').waitFor();
  const places = new Set();
  for (const name of [
    'Étape suivante',
    'Étape suivante',
    'Solution suivante',
    'Étape précédente',
  ]) {
    await press(page, name);
    const buttons = page.locator('.puzzle-player button');
    places.add(
      await buttons.evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect().top).join(),
      ),
    );
  }
  expect(places.size).toBe(1);
});
