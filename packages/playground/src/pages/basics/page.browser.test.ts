import { expect, test } from 'vitest';
import { downloaded, expectAccessible, expectStatus, plant } from '../../../test/browser';
import { press, reload, visit } from '../../../test/browser';

test('each function answers its example, and what is typed survives a reload', async () => {
  const page = await visit('basics');
  for (const [label, answer] of [
    ['Sum of squares', '14'],
    ['Average', '1'],
    ['Farthest from zero', '3'],
    ['Fibonacci', '23416728348467685'],
    ['The suitor', 'true'],
    ['Majority case', 'ÉTÉ'],
    ['Adjacent product', '50'],
    ['Smallest number', '579'],
    ['Commas', '202'],
    ['Making change', 'true'],
    ['Masked text', '##########9012'],
  ]) {
    await press(page, label);
    await expect.poll(() => page.locator('.basics-answer').innerText()).toBe(answer);
  }
  await press(page, 'Majority case');
  await page.getByRole('textbox').fill('<b>Zoé</b>');
  await reload(page);
  await expectStatus(page, '<b>zoé</b>');
  await expectAccessible(page);
});

test('the largest Fibonacci term is shortened on the page, and whole in a file', async () => {
  const page = await visit('basics?v=1&name=fibonacci&n=10000000');
  await expectStatus(page, '2,089,877 digits.');
  expect((await page.locator('.basics-answer').innerText()).length).toBeLessThan(400);
  expect(await downloaded(page, 'Save')).toHaveLength(2_089_878);
  await page.getByRole('textbox').fill('99999999999999');
  await expectStatus(page, 'n must be');
});

test('a stored form opens, and its fault is told in French', async () => {
  const page = await visit('basics', { locale: 'fr' });
  await plant(
    page,
    'basics',
    '{"format":"kata-playground","version":1,"data":{"name":"sumOfSquares","typed":{"sumOfSquares":{"numbers":"1 x"}}}}',
  );
  await expectStatus(page, /x.*n’est pas un nombre/);
});
