import { expect, test } from 'vitest';
import { downloaded, openTab, plant, press, reload, visit } from '../../test/browser';

const language = (page) => page.locator('html').getAttribute('lang');
const noticeText = (page) => page.locator('.notices').textContent();

test('settings stored by version 1 open', async () => {
  const page = await visit('');
  await plant(
    page,
    'settings',
    '{"format":"kata-playground","version":1,"data":{"language":"fr","theme":"dark"}}',
  );
  expect(await language(page)).toBe('fr');
});

test.each([
  ['damaged', '{"format":"kata-playground","vers'],
  ['newer', '{"format":"kata-playground","version":99,"data":{}}'],
  ['misshapen', '{"format":"kata-playground","version":1,"data":{"language":7}}'],
])('%s data is kept, and offered until it is deleted', async (_, text) => {
  const page = await visit('');
  await plant(page, 'settings', text);
  await press(page, 'Switch between light and dark');
  await reload(page);
  expect(await downloaded(page, 'Download')).toBe(text);
  await press(page, 'Delete');
  await expect.poll(() => noticeText(page)).toBe('');
  await reload(page);
  expect(await noticeText(page)).toBe('');
});

test('full storage is reported, and the page goes on', async () => {
  const page = await visit('');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
  });
  await press(page, 'Français');
  await expect.poll(() => noticeText(page)).toMatch(/est plein/);
});

test('a second tab follows the first', async () => {
  const page = await visit('');
  const second = await openTab(page, '');
  await press(page, 'Français');
  await expect.poll(() => language(second)).toBe('fr');
});
