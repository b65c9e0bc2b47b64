import { launch, type Browser, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { findBrowser } from '../../test/find-browser';
import { PAGES } from './pages';

let browser: Browser;
let page: Page;
const problems: string[] = [];

beforeAll(async () => {
  browser = await launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX_PATH', ['firefox-esr', 'firefox']),
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { 'intl.accept_languages': 'en', 'ui.prefersReducedMotion': 1 },
  });
  page = await browser.newPage();
  page.on('pageerror', (error) => problems.push(String(error)));
});
afterAll(() => browser.close());

async function click(selector: string) {
  await page.waitForSelector(selector);
  await expect.poll(() => page.$('[data-deaf]')).toBeNull();
  await page.click(selector);
}

const press = (name: string) =>
  click(`::-p-xpath(//button[.="${name}"][not(@aria-disabled="true")])`);
const square = (row: number, column: number) => click(`[data-cell="${row},${column}"]`);
const expectText = (selector: string, text: string | RegExp) =>
  expect.poll(() => page.$eval(selector, (element) => element.textContent)).toMatch(text);

/** For each page, a link, its main job, and what then stands where, after a reload too. */
const JOBS: Record<string, [string, () => Promise<unknown>, string, string | RegExp]> = {
  chess: ['', () => square(6, 4).then(() => square(4, 4)), '.chess-scoresheet', /e4.*[a-h][56]/],
  candy: [
    '?v=1&level=1&seed=1',
    async () => {
      await press('Hint');
      await page.waitForSelector('.candy-tile.hinted');
      for (const tile of await page.$$('.candy-tile.hinted')) await tile.click();
    },
    '[role="status"]',
    /\+\d+ points/,
  ],
  'the-game': [
    '?v=1&seed=1&seats=person',
    () => press('Hint').then(() => click('.the-game-pile.hinted')),
    '[role="log"]',
    /plays \d+ on pile/,
  ],
  'six-qui-prend': [
    '?v=1&seed=1&seats=person+greedy',
    () => press('Hint').then(() => click('.hand .hinted')),
    '[role="log"]',
    'Revealed',
  ],
  sudoku: [
    '?v=1&puzzle=..343412214343.1',
    async () => {
      await square(0, 0);
      await page.keyboard.press('1');
      await press('Hint');
      await press('Follow the hint');
      await expectText('[role="status"]', '1 cell left');
      await press('Solve');
    },
    '[role="status"]',
    'The grid is solved.',
  ],
  taquin: [
    '?v=1&board=1+2+3%2F4+0+6%2F7+5+8',
    async () => {
      await press('Solve');
      await click('[aria-label="Step forward"]');
      await square(2, 2);
    },
    '[role="status"]',
    'Solved in 2 moves!',
  ],
  hanoi: [
    '?v=1&pegs=2+1%2F-%2F-',
    async () => {
      await press('Hint');
      await expectText('[role="status"]', '3 moves from here');
      await page.keyboard.type('121323');
    },
    '[role="status"]',
    'Solved in 3 moves!',
  ],
  queens: ['', () => square(0, 0).then(() => press('Complete')), '[role="status"]', 'Solved!'],
  basics: [
    '?v=1&name=fibonacci&n=',
    () => page.type('.field input', '10'),
    '.basics-answer',
    /^55$/,
  ],
};

test.each(PAGES)('the main job of $id is done in Firefox, and kept', async ({ id }) => {
  const [link, job, selector, text] = JOBS[id];
  await page.goto('about:blank');
  await page.goto(`${inject('site')}#/${id}${link}`);
  await page.waitForSelector('.behind');
  await job();
  await expectText(selector, text);
  await page.reload();
  await expectText(selector, text);
  expect(problems.splice(0)).toEqual([]);
});

test.each(['Enter', ' '] as const)(
  '%j twice starts a count, and does not cancel it',
  async (key) => {
    await page.goto('about:blank');
    await page.goto(`${inject('site')}#/queens`);
    const button = await page.waitForSelector('.queens-count button');
    // The count never ends, and no time passes between the keys, however slow this machine is.
    await page.evaluate(`Worker.prototype.postMessage = () => {};
    void Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })`);
    await button.press(key);
    await page.keyboard.press(key);
    expect(await button.evaluate(({ textContent }) => textContent)).toBe('Cancel');
  },
);
