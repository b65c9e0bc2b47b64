import { expect, test } from 'vitest';
import { address, expectInView, PHONE, press, upload, visit } from '../../test/browser';

const coveredControls = (page) =>
  page.evaluate(() => {
    const notice = document.querySelector('.notice').getBoundingClientRect();
    const controls = document.querySelectorAll('a, button, input, select, textarea, [data-cell]');
    return [...controls].filter((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const isApart =
        right <= notice.left ||
        left >= notice.right ||
        bottom <= notice.top ||
        top >= notice.bottom;
      return !isApart && !control.closest('.notice');
    }).length;
  });

const placesOfButtons = (page) =>
  page
    .locator('.stage button:not(.notice *)')
    .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().y));

test.each([PHONE, { width: 1280, height: 800 }])(
  'a notice is seen, covers no control and leaves without moving one, $width px wide',
  async (viewport) => {
    const page = await visit(`sudoku?v=1&puzzle=1${'.'.repeat(624)}`, {
      viewport,
      permissions: ['clipboard-write'],
    });
    await page.clock.install();
    const notice = page.locator('.notice');
    for (const [cause, text] of [
      [() => press(page, 'Share'), /copied:\shttp.*puzzle=1\.{624}/],
      [() => upload(page, 'Open…', '{"format":"kata-club"}'), /a chess club, not a saved puzzle/],
      [() => page.goto(address('sudoku?v=1&puzzle=12')), /This link cannot be opened/],
    ]) {
      await cause();
      expect(await notice.innerText()).toMatch(text);
      await expectInView(notice);
      expect((await notice.boundingBox()).height).toBeLessThan(120);
      expect(await coveredControls(page)).toBe(0);
      await page.mouse.move(0, 0);
      const places = await placesOfButtons(page);
      await expect.poll(() => page.clock.fastForward(13_000).then(() => notice.count())).toBe(0);
      expect(await placesOfButtons(page)).toEqual(places);
      await page.mouse.wheel(0, 1);
      await page.locator('.notice-room').waitFor({ state: 'detached' });
    }
  },
);

test('a worker that fails to load is told as such, and the next try works', async () => {
  const page = await visit('queens');
  await page.route(/worker/, (route) => route.fulfill({ contentType: 'text/html', body: '<' }));
  await press(page, 'Complete');
  await page.getByText('The calculation could not be run.').waitFor();
  await page.unroute(/worker/);
  await press(page, 'Complete');
  await page.getByRole('status').getByText('Solved!').waitFor();
});
