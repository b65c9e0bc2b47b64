import { expect, test } from 'vitest';
import { cell, expectGames, expectStatus, PHONE, press, visit } from '../../test/browser';
import { stallWorkers } from '../../test/games';

test('the second press of a pair misses the button that took the first one’s place', async () => {
  const page = await visit('queens', { hasTouch: true });
  await stallWorkers(page);
  const button = page.locator('.queens-count button');
  // The page's timers stand still, and so does a key's time, however slow this machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate('Object.defineProperty(Event.prototype, "timeStamp", { value: 0 }) && 0');
  const { keyboard, touchscreen } = page;
  const pairs = {
    'a double click': () => button.dblclick(),
    'a double tap': async () => {
      const { x, y } = await button.boundingBox();
      await touchscreen.tap(x + 30, y + 15);
      await touchscreen.tap(x + 36, y + 20);
    },
    'Enter twice': () => button.press('Enter').then(() => keyboard.press('Enter')),
    'Space twice': () => button.press('Space').then(() => keyboard.press('Space')),
    'a held Enter': async () => {
      await button.focus();
      for (let repeats = 0; repeats < 4; repeats++) await keyboard.down('Enter');
      await keyboard.up('Enter');
    },
  };
  for (const [name, pair] of Object.entries(pairs)) {
    await pair();
    expect(await button.innerText(), name).toBe('Cancel');
    await page.clock.runFor(500);
    await button.click();
    await page.clock.runFor(500);
    expect(await button.innerText(), name).toBe('Count');
  }
});

test('a second tap that strays finds no cell of a board that has come under the finger', async () => {
  const page = await visit('sudoku', { hasTouch: true, viewport: PHONE });
  const button = page.getByRole('button', { name: 'Type into an empty grid' });
  await button.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { x, y } = await button.boundingBox();
  for (const stray of [0, -14, 14]) await page.touchscreen.tap(x + 130 + stray, y + 20 + stray);
  await expectStatus(page, /^Type/);
  expect(await page.locator('[aria-selected="true"]').getAttribute('data-cell')).toBe('0,0');
});

test('a button that the visitor has scrolled to takes every press, where another was pressed', async () => {
  const page = await visit('queens?v=1&board=Q...-....-....-....', { viewport: PHONE });
  for (const column of [1, 2, 3]) await cell(page, 0, column).click();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const undo = page.getByRole('button', { name: 'Undo' });
  await page.mouse.click(50, 400);
  await undo.evaluate((button) => scrollBy(0, button.getBoundingClientRect().y - 390));
  await undo.click();
  for (let presses = 0; presses < 3; presses++) await page.mouse.click(50, 400);
  await expectStatus(page, '3 queens left');
});

test('a button that stays takes every press, and one that slides under the pointer does not', async () => {
  const page = await visit('queens');
  for (const column of [0, 1, 2, 3, 4]) await cell(page, 0, column).click();
  const undo = page.getByRole('button', { name: 'Undo' });
  await undo.dblclick();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await expectStatus(page, '7 queens left');

  await press(page, 'Count');
  await press(page, 'Cancel');
  await page.getByLabel('Size').selectOption('4');
  await cell(page, 0, 0).click();
  await page.locator('.game-list li').first().getByText('Delete').dblclick();
  await expectGames(page, ['8 × 8 · 7 queens left to place.']);
});
