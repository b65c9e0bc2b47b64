import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { address, downloaded, expectAccessible, expectStatus } from '../../../test/browser';
import { plant, press, reload, upload, visit } from '../../../test/browser';
import { stallWorkers } from '../../../test/games';

const ZOE = '<b>Zoé</b>';
const stored = (data: unknown) => JSON.stringify({ format: 'kata-playground', version: 1, data });

const CLUB = {
  format: 'kata-club',
  version: 1,
  system: 'house',
  players: [
    { id: 'Ada', name: 'Ada', startRating: 1703, priorGames: 0, retired: false },
    { id: 'Bo', name: 'Bo', startRating: 1400, priorGames: 0, retired: false },
  ],
  results: [],
};

/** Black mates with d8-h4. */
const ratedGame = (id: string, blackMs?: number) => ({
  format: 'kata-game',
  version: 1,
  players: [{ name: 'Ada' }, { name: 'Bo' }],
  save: {
    format: 'kata-save',
    version: 1,
    game: 'chess',
    rulesVersion: 1,
    options: {},
    seed: 'a',
    moves: ['f2f3', 'e7e5', 'g2g4'].map((move, index) => ({ seat: index % 2, move })),
  },
  extra: {
    rated: { id, white: 'Ada', black: 'Bo' },
    ...(blackMs && {
      clock: { baseMs: 60_000, incrementMs: 0, remainingMs: { white: 50_000, black: blackMs } },
    }),
  },
});

const square = (page: Page, name: string) => page.locator(`[data-cell][aria-label^="${name}"]`);
const select = (page: Page, name: string) => page.getByRole('checkbox', { name }).click();

async function move(page: Page, from: string, to: string) {
  await square(page, from).click();
  await square(page, to).click();
}

async function type(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

const expectRows = (page: Page, table: string, rows: string[]) =>
  expect
    .poll(async () => {
      const texts = await page.locator(`table[aria-label="${table}"] tbody tr`).allInnerTexts();
      return texts.map((text) => text.replace(/\s+/g, ' ').trim());
    })
    .toEqual(rows);

const expectMoves = (page: Page, moves: unknown[]) =>
  expect.poll(() => page.locator('.chess-scoresheet button').allInnerTexts()).toEqual(moves);

async function addPlayer(page: Page, name: string, rating: number) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.getByRole('spinbutton', { name: 'Rating' }).fill(String(rating));
  await press(page, 'Add');
  await page.getByRole('checkbox', { name }).waitFor();
}

test('a rated game is played to mate by click, drag and keyboard, across a reload', async () => {
  const page = await visit('chess');
  await press(page, 'Start an empty club');
  await addPlayer(page, ZOE, 1400);
  await addPlayer(page, 'Ada', 1703);
  await expectRows(page, 'Ranking', ['1 Ada 1703', `2 ${ZOE} 1400`]);
  await select(page, 'Ada');
  await select(page, ZOE);
  await expectRows(page, 'Future ratings', [
    'Ada wins 1778 +75 1325 −75',
    'Draw 1703 = 1400 =',
    `${ZOE} wins 1552 −151 1551 +151`,
  ]);
  await page.getByLabel('Clock').selectOption('15+10');
  await press(page, 'Play');
  await page.getByRole('timer').first().waitFor();
  expect(await page.getByRole('button', { name: /Undo|Hint/ }).count()).toBe(0);

  await square(page, 'f2').click();
  expect(await page.getByRole('gridcell', { name: 'legal move' }).count()).toBe(2);
  await expectAccessible(page);
  await square(page, 'f5').click();
  await expectStatus(page, /Illegal move.*White to play/);
  await move(page, 'f2', 'f3');
  await square(page, 'e7').dragTo(square(page, 'e5'));
  await expectMoves(page, ['f3', 'e5']);

  await press(page, 'Play');
  await page.getByRole('dialog', { name: 'Replace the rated game?' }).waitFor();
  await press(page, 'Cancel');

  await reload(page);
  await square(page, 'g2').focus();
  await type(page, 'Enter ArrowUp ArrowUp Space');
  await expectStatus(page, 'Black to play');
  await type(page, 'ArrowUp ArrowUp ArrowUp ArrowUp ArrowLeft ArrowLeft ArrowLeft Enter');
  await type(page, 'End ArrowDown ArrowDown ArrowDown ArrowDown Enter');
  await expectStatus(page, /Checkmate. Black wins[^]*<b>Zoé<\/b> 1400 → 1551 \(\+151\)/);

  await reload(page);
  await expectRows(page, 'Ranking', ['1 Ada 1552', `2 ${ZOE} 1551`]);
  await select(page, ZOE);
  await page.getByRole('img', { name: 'Rating history, 1400 → 1551 (+151)' }).waitFor();
  expect(await page.locator('.chess-tiles dd').allInnerTexts()).toEqual(['1', '1', '0', '0']);
  await expectAccessible(page);
  await page.getByText('Edit this player').click();
  await page.getByRole('textbox', { name: 'Name' }).first().fill('Zoé');
  await press(page, 'Correct');
  await expectRows(page, 'Ranking', ['1 Ada 1552', '2 Zoé 1551']);
  expect(await page.locator(':focus').innerText()).toBe('Correct');
  await page.getByText('Latest games').click();
  await press(page, 'See the moves');
  await expectStatus(page, 'Start position');
  await expectMoves(page, ['f3', 'e5', 'g4', 'Qh4#']);
});

test('two tabs keep each other’s players and results, and rate a game once', async () => {
  const one = await visit('chess');
  await plant(one, 'chess-club', stored(CLUB));
  await plant(one, 'chess-game', stored({ game: ratedGame('first'), runningSince: 0 }));
  const two = await one.context().newPage();
  // This tab hears nothing of the other, as if it always acted at the same moment.
  await two.addInitScript(
    'Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} })',
  );
  await two.goto(address('chess'));
  await expectMoves(two, ['f3', 'e5', 'g4']);

  await move(one, 'd8', 'h4');
  await expectRows(one, 'Ranking', ['1 Ada 1552', '2 Bo 1551']);
  await addPlayer(one, 'Cy', 1000);
  await press(two, 'Resign');
  await two.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expectStatus(two, /Checkmate[^]*Bo 1400 → 1551/);
  await addPlayer(two, 'Di', 900);
  await expectRows(one, 'Ranking', ['1 Ada 1552', '2 Bo 1551', '3 Cy 1000', '4 Di 900']);

  await upload(one, 'Open…', JSON.stringify(ratedGame('first')));
  await expectStatus(one, 'already been rated, as result 1');
  await upload(two, 'Open…', JSON.stringify(ratedGame('second')));
  await expectStatus(two, /Black to play\.\s*$/);
  await move(two, 'd8', 'h4');
  await expectStatus(one, /Checkmate[^]*New ratings/);
  const { results } = JSON.parse(await downloaded(one, 'Save the club')) as typeof CLUB;
  expect(results).toMatchObject([{ gameId: 'first' }, { gameId: 'second' }]);
});

test('a flag falls only before the visitor’s eyes, and a club is not replaced unasked', async () => {
  const page = await visit('chess');
  await upload(page, 'Open a club', JSON.stringify(CLUB));
  await expectRows(page, 'Ranking', ['1 Ada 1703', '2 Bo 1400']);
  await plant(page, 'chess-game', stored({ game: ratedGame('late', 900), runningSince: 1 }));
  await expectStatus(page, 'Paused. Black to play');
  expect(JSON.parse(await downloaded(page, 'Save'))).toEqual(ratedGame('late', 900));
  await press(page, 'Resume');
  await expectStatus(page, 'White wins on time');
  await expectRows(page, 'Ranking', ['1 Ada 1778', '2 Bo 1325']);

  await upload(page, 'Open a club', '{"format":');
  await page.locator('.notice.problem').waitFor();
  await upload(page, 'Open a club', JSON.stringify(CLUB));
  await page.getByText('has 2 players and 1 result.').waitFor();
  await press(page, 'Cancel');
  await expectRows(page, 'Ranking', ['1 Ada 1778', '2 Bo 1325']);
  await upload(page, 'Open a club', JSON.stringify(CLUB));
  expect(await downloaded(page, 'Save, then replace')).toContain('"gameId":"late"');
  await expectRows(page, 'Ranking', ['1 Ada 1703', '2 Bo 1400']);
  await reload(page);
  await expectStatus(page, 'White to play');
  await expectRows(page, 'Ranking', ['1 Ada 1703', '2 Bo 1400']);
});

test('a shared position has a promotion and a draw, in French on a phone', async () => {
  const page = await visit('chess?v=1&fen=7k%2FP6p%2F8%2F8%2F8%2F8%2F8%2FK7+w+-+-+0+1', {
    locale: 'fr',
    colorScheme: 'dark',
    viewport: { width: 360, height: 740 },
  });
  await move(page, 'a7', 'a8');
  await expectAccessible(page);
  await type(page, 'Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await expectMoves(page, []);
  await move(page, 'a7', 'a8');
  await page.getByRole('dialog').waitFor();
  await type(page, 'Tab Enter');
  await expectMoves(page, ['a8=T+']);
  await expectStatus(page, 'Échec. Aux noirs à jouer');
  expect(await page.locator(':focus').getAttribute('aria-label')).toMatch('a8, tour blanche');
  await press(page, 'Proposer nulle');
  await press(page, 'Accepter la nulle');
  await expectStatus(page, 'Partie nulle par accord mutuel');
  await expectAccessible(page);
});

test('the engine replies, hints, can be paused, and is undone with the move before', async () => {
  const page = await visit('chess');
  await move(page, 'e2', 'e4');
  await expectMoves(page, ['e4', expect.any(String)]);
  await press(page, 'Undo');
  await expectMoves(page, []);
  await press(page, 'Hint');
  await expectStatus(page, /Try N?[a-h][34]/);

  await press(page, 'Friendly');
  await page.getByLabel('Opponent').selectOption('8');
  await page.getByLabel('Your side').selectOption('black');
  await page.getByLabel('FEN').fill('8/8/8/8/8/8/8/8 w - -');
  await press(page, 'Play');
  expect(await page.getByRole('alert').innerText()).toMatch('king');
  await page.getByLabel('FEN').fill('');
  await press(page, 'Play');
  await press(page, 'Pause');
  await expectStatus(page, 'Paused');
  await press(page, 'Resume');
  await expectStatus(page, /White plays[^]*Black to play/);
  expect(await page.getByRole('gridcell').first().getAttribute('aria-label')).toMatch('h1');
  expect(await downloaded(page, 'Save')).toContain('"bot": "engine-8"');
});

test('a pasted PGN is stepped through, with its variations, comments and faults', async () => {
  const page = await visit('chess');
  await plant(page, 'chess-review', stored({ pgn: '1. d4 * 1. c4 -- 2. d4 *', game: 1 }));
  await press(page, 'Replay');
  await expectMoves(page, ['c4']);
  await press(page, 'Last move');
  await expectStatus(page, 'A null move follows');
  const pgn = `[White "${ZOE}"]\n1. e4 {<i>Best</i>} e5 (1... c5!? 2. Nf3) 2. Nc3 1-0\n\n1. e4 e5 2. Ke3 *`;
  await page.getByLabel('Paste one or more games').fill(pgn);
  await press(page, 'Show the game');
  await expectMoves(page, ['e4', 'e5', 'c5!?', 'Nf3', 'Nc3']);
  await page.locator('.chess-scoresheet:focus').waitFor();
  await type(page, 'ArrowRight');
  await expectStatus(page, '1. e4. Black to play');
  expect(await page.locator('.chess-comment').innerText()).toBe('<i>Best</i>');
  expect(await page.getByRole('group', { name: 'White' }).innerText()).toMatch(ZOE);
  await press(page, 'c5!?');
  await press(page, 'Next move');
  expect(await square(page, 'f3').getAttribute('aria-label')).toMatch('white knight');
  await expectAccessible(page);
  await type(page, 'Home End');
  await expectStatus(page, '2. Nc3. Result 1-0');
  await page.getByRole('combobox').selectOption('1');
  await expectStatus(page, /Line 4.*"Ke3" is illegal/);
  await expectMoves(page, ['e4', 'e5']);
});

test('PGN is read in a worker, which can be cancelled, however long or deep the game', async () => {
  const page = await visit('chess');
  const resume = await stallWorkers(page);
  await press(page, 'Replay');
  await press(page, 'Cancel');
  await expectStatus(page, 'The reading was cancelled');
  await resume();
  await upload(page, 'Open a PGN file', `1. e4 ${'(1. d4) '.repeat(100_000)} *`);
  await expectStatus(page, 'more than 5000 moves');
  const nested = (depth: number) => `1. e4 ${'(1. d4 '.repeat(depth)}${')'.repeat(depth)} *`;
  await upload(page, 'Open a PGN file', nested(30));
  await expect.poll(() => page.locator('.chess-scoresheet button').count()).toBe(31);
  await upload(page, 'Open a PGN file', nested(500));
  await expectStatus(page, '30 levels of variations');
  const fen = '4k3/8/8/8/8/8/8/RK6 w A - 0 1';
  await upload(page, 'Open a PGN file', `[Variant "Chess960"]\n[FEN "${fen}"]\n1. O-O-O Kd8 *`);
  await expectMoves(page, ['O-O-O']);
  await press(page, 'Last move');
  await square(page, 'd1').and(page.getByLabel('white rook')).waitFor();
});
