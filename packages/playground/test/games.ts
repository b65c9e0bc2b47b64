import { createRandom, formatGameFile, parseGameFile } from '@kata/core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { downloaded } from './browser';

export const fileOf = (match, players) => formatGameFile({ players, save: match.save() });

/** The game that the page's Save button gives. */
export const savedGame = async (page: Page) => parseGameFile(await downloaded(page, 'Save'));

/** Has a bot play a match to its end. */
export function playOut(match, bot) {
  const random = createRandom(1);
  while (!match.isOver) match.play(bot(match.view(match.toPlay[0]), random), match.toPlay[0]);
  return match;
}

/** Presses Enter on whatever the page has led the focus to, until a card game is over. */
export async function enterUntilOver(page: Page) {
  for (;;) {
    const focused = await page.locator('[data-next]:focus').innerText();
    if (focused === 'Play again') return;
    // Another key shows that each Enter is meant.
    await page.keyboard.press('Shift');
    await page.keyboard.press('Enter');
  }
}

/** Keeps every job from its worker, as if it were very long. Returns what lets the latest go on. */
export async function stallWorkers(page: Page) {
  await page.evaluate(`{
    const send = Worker.prototype.postMessage;
    let resume;
    Worker.prototype.postMessage = function (job) { resume = send.bind(this, job); };
    window.release = () => { Worker.prototype.postMessage = send; resume?.(); };
  }`);
  return () => page.evaluate('release()');
}

export const hand = (page: Page) => page.locator('.hand .card > b').allInnerTexts();

/** Presses Undo again and again at one point of the screen, from which it must not move. */
export async function undoInPlace(page: Page, times: number, afterEach = () => Promise.resolve()) {
  const undo = page.getByRole('button', { name: 'Undo' });
  await undo.hover();
  const box = await undo.boundingBox();
  for (let count = 0; count < times; count++) {
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await afterEach();
    expect(await undo.boundingBox()).toEqual(box);
  }
}

/** Two presses with nothing between them, however slow the machine. */
export async function enterTwice(page: Page) {
  await Promise.all([page.keyboard.press('Enter'), page.keyboard.press('Enter')]);
}
