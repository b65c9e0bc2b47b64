import { expect, test } from 'vitest';
import { downloaded, expectAccessible, expectStatus, plant } from '../../../test/browser';
import { expectGames, press, reload, visit } from '../../../test/browser';

test('each function answers its example, and what is typed survives a reload', async () => {
  const page = await visit('basics');
  for (const [label, answer] of [
    ['Sum of squares', '14'],
    ['Average', '1'],
    ['Farthest from zero', '3'],
    ['Fibonacci', '23416728348467685'],
    ['The suitor', 'Yes'],
    ['Majority case', 'ÉTÉ'],
    ['Adjacent product', '50'],
    ['Smallest number', '579'],
    ['Commas', '202'],
    ['Making change', 'Yes'],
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
  await press(page, 'Reset');
  await expectStatus(page, 'ÉTÉ');
  await expectGames(page, ['Majority case · <b>Zoé</b>']);
});

test('the largest Fibonacci term is shortened on the page, and whole in a file', async () => {
  const page = await visit('basics?v=1&name=fibonacci&n=10000000');
  await expectStatus(page, '2,089,877 digits.');
  expect((await page.locator('.basics-answer').innerText()).length).toBeLessThan(400);
  expect(await downloaded(page, 'Save')).toHaveLength(2_089_878);
  await page.getByRole('textbox').fill('99999999999999');
  await expectStatus(page, 'Index of the term: 99999999999999 will not do');
});

test('a stored form opens, and its faults, readings and answers are told in French', async () => {
  const page = await visit('basics', { locale: 'fr' });
  await plant(
    page,
    'basics',
    '{"format":"kata-playground","version":1,"data":{"name":"sumOfSquares","typed":{"sumOfSquares":{"numbers":"1 x"}}}}',
  );
  await expectStatus(page, /^Nombres : .*x.*n’est pas un nombre/);
  const field = page.getByRole('textbox').first();
  const reading = page.locator('.basics-reading').first();
  await field.fill('10,5;');
  await expectStatus(page, 'Nombres, élément 1 : 10,5 ne convient pas. Il faut un nombre entier');
  expect(await reading.innerText()).toBe('Lu comme 10,5');
  await field.fill('10,5');
  await expectStatus(page, '125');
  expect(await reading.innerText()).toBe('Lu comme 2 nombres : 10 ; 5');
  await press(page, 'Moyenne');
  await field.fill('');
  await expectStatus(page, 'Nombres : saisissez au moins un nombre.');
  await press(page, 'Le prétendant');
  await expectStatus(page, 'Oui');
  await page.locator('.basics-workbench').getByText('de 18 à 35 ans').waitFor();
  await field.fill('');
  await expectStatus(page, 'Âge : saisissez un nombre.');
});
