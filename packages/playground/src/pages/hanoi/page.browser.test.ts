import { expect, test } from 'vitest';
import { downloaded, expectAccessible, expectStatus, plant } from '../../../test/browser';
import { press, reload, visit } from '../../../test/browser';
import { expectInView, PHONE, upload } from '../../../test/browser';

const peg = (page, number) => page.getByRole('button', { name: `Peg ${number}:` });

test('a shared tower is moved by clicks, a drag and keys, across a reload', async () => {
  const page = await visit('hanoi?v=1&pegs=2+1%2F-%2F-');
  await expectStatus(page, 'It can be done in 3 moves.');
  await peg(page, 3).click();
  await expectStatus(page, 'Peg 3 has no disc to move.');
  await peg(page, 1).click();
  await expectStatus(page, 'Disc 1 is lifted');
  await expectAccessible(page);
  await peg(page, 2).click();
  await reload(page);
  await peg(page, 1).dragTo(peg(page, 2));
  await expectStatus(page, 'Disc 2 cannot go on the smaller disc 1');
  await peg(page, 1).dragTo(peg(page, 3));
  await peg(page, 2).press('Enter');
  await page.keyboard.press('3');
  await expectStatus(page, 'Solved in 3 moves!');
  await press(page, 'Compare again');
  await expect.poll(() => page.getByRole('row').last().innerText()).toMatch(/\s0$/);
  expect(await downloaded(page, 'Export the drawing')).toBe('1:\n2:\n3: 2 1\n');
});

test('a stored game opens, and its solution plays by itself', async () => {
  const page = await visit('hanoi', { reducedMotion: 'no-preference' });
  await plant(
    page,
    'hanoi',
    '{"format":"kata-playground","version":1,"data":{"start":"3 2 1/-/-","moves":[[0,2]]}}',
  );
  await press(page, 'Hint');
  await expectStatus(page, '1 → 2 (disc 2): solved in 6 moves');
  await expect.poll(() => page.getByRole('row').last().innerText()).toMatch(/IDA\*.*\s6$/s);
  await press(page, 'Solve');
  await expect.poll(() => peg(page, 3).getAttribute('aria-label')).toBe('Peg 3: 3, 2, 1');
  await press(page, 'Close');
  await expectStatus(page, '1 move so far.');
  await page.getByLabel('Discs').selectOption('10');
  await press(page, 'Set up');
  await expectStatus(page, '1,023 moves');
});

test('keys work on arrival, a saved game keeps its moves, and a replay stays still on a phone', async () => {
  const page = await visit('hanoi?v=1&pegs=2+1%2F-%2F-', { viewport: PHONE });
  await page.keyboard.type('121323');
  await expectStatus(page, 'Solved in 3 moves!');
  const saved = await downloaded(page, 'Save');
  await upload(page, 'Open…', '1:\n2:\n3: 2 1\n');
  await expectStatus(page, 'This puzzle is already solved.');
  await expectInView(page.locator('.playfield'));
  await upload(page, 'Open…', saved);
  await expectStatus(page, 'Solved in 3 moves!');

  await press(page, 'Restart');
  await press(page, 'Solve');
  await expectStatus(page, 'The shortest solution takes 3 moves.');
  await expectInView(page.locator('.playfield'));
  await page.getByRole('button', { name: 'Step forward' }).dblclick();
  expect(await page.locator('.player-caption').innerText()).toMatch('2 / 3');
});
