import { createRandom } from '@kata/core';
import { describe, expect, test } from 'vitest';
import { mutate } from '../../test/positions';
import { formatFen, formatPgn, parsePgn, readPgn } from '..';
import { notationMessages } from '../messages';

function only(text, options?) {
  const games = [...parsePgn(text, options)];
  expect(games).toHaveLength(1);
  return games[0];
}

function sound(text, options?) {
  const game = only(text, options);
  expect(game.error).toBeNull();
  return game;
}

const sans = (game) => game.moves.map(({ san }) => san).join(' ');
const codes = (game) => game.warnings.map(({ code }) => code);
const plain = (games) => JSON.parse(JSON.stringify([...games]));

describe('the start', () => {
  const AMBIGUOUS = '3k4/8/8/8/8/8/7r/R5K1 w Q - 0 1';

  test.each([
    ['1. Ra2 Rh3', false, '3k4/8/8/8/8/7r/R7/6K1 w - - 2 2'],
    ['1. O-O-O+ Ke7', true, '8/4k3/8/8/8/8/7r/2KR4 w - - 2 2'],
    ['1. Kxh2 (1. O-O-O+) Ke7', true, '8/4k3/8/8/8/8/7K/R7 w - - 1 2'],
  ])('an ambiguous FEN and %s is Chess960: %s', (moves, isChess960, fen) => {
    const game = sound(`[FEN "${AMBIGUOUS}"]\n${moves} *`);
    expect([game.startPosition.isChess960, formatFen(game.finalPosition)]).toEqual([
      isChess960,
      fen,
    ]);
    expect(codes(game)).toEqual(isChess960 ? ['chess960-guess'] : []);
    expect(formatPgn({ tags: game.tags, moves: game.moves })).toBe(formatPgn(game));
    expect(sound(formatPgn(game))).toMatchObject({ warnings: [], moves: game.moves });
  });

  test('a castling that ordinary chess has bears out no guess', () => {
    const game = sound('[FEN "1r2k2r/8/8/8/8/8/8/1R2K2R w KQkq -"] 1. O-O *');
    expect(formatFen(game.finalPosition)).toBe('1r2k2r/8/8/8/8/8/8/1R3RK1 b k - 1 1');
  });

  test('a whole Chess960 array keeps its rights', () => {
    const game = sound('[FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"] 1. e4 *');
    expect([game.finalPosition.isChess960, codes(game)]).toEqual([true, ['chess960-guess']]);
  });

  test.each([
    `[Variant "Standard"][FEN "${AMBIGUOUS}"]`,
    `[FEN "${AMBIGUOUS.replace('Q', 'KQkq')}"]`,
  ])('%s allows no such castling', (tags) => {
    expect(only(`${tags} 1. O-O-O *`).error.details.cause.details.reason).toBe('no-castling-right');
  });

  test.each([
    ['chess-960', true],
    ['Fischer Random Chess', true],
    ['CHESS_960', true],
    ['Odds Chess', false],
  ])('the variant %s is Chess960: %s', (name, isChess960) => {
    expect(sound(`[variant "${name}"] 1. e4 *`).startPosition.isChess960).toBe(isChess960);
  });

  test('the names of tags may be in any case, and hold spaces', () => {
    const game = sound('[fen "4k3/8/8/8/8/8/8/R3K3 w - -"][RESULT "1-0"][White ACPL "25"] 1. Ra7');
    expect(game).toMatchObject({ result: '1-0', tags: { 'White ACPL': '25' } });
    expect(formatPgn(game)).toContain('[SetUp "1"]\n[WhiteACPL "25"]\n\n1. Ra7 1-0');
  });
});

describe('results', () => {
  test.each([
    ['½-½', '1/2-1/2', false],
    ['1/2', '1/2-1/2', false],
    ['0.5-0.5', '1/2-1/2', false],
    ['0,5 : 0,5', '1/2-1/2', false],
    ['1/2 - 1/2', '1/2-1/2', false],
    ['1 - 0', '1-0', false],
    ['0–1', '0-1', false],
    ['+/-', '1-0', true],
    ['-/+', '0-1', true],
    ['+:-', '1-0', true],
    ['0-0', '*', true],
    ['-/-', '*', true],
  ])('%s is %s, as a tag, a marker or both', (text, result, isForfeit) => {
    const tag = `[Result "${text}"]\n\n`;
    for (const pgn of [
      tag,
      `${tag}1. e4`,
      tag + text,
      `${tag}1. e4 ${text}`,
      `[Event "x"] ${text}`,
    ]) {
      const game = sound(pgn);
      expect(game, pgn).toMatchObject({ result, isForfeit, warnings: [] });
      expect(sound(formatPgn(game)), pgn).toMatchObject({ result, isForfeit, warnings: [] });
    }
  });

  test('a forfeit is written beside what Termination said', () => {
    const text = formatPgn({ tags: { Result: '-/+', Termination: 'unplayed' }, moves: [] });
    expect(text).toContain('[Result "0-1"]\n[Termination "forfeit, unplayed"]\n\n0-1');
    expect(sound('[Termination "time forfeit"] 1-0').isForfeit).toBe(false);
  });

  test('a castling is not taken for the double forfeit of the tag', () => {
    const moves = 'e4 e5 Nf3 Nf6 Be2 Be7';
    expect(sans(sound(`[Result "0-0"] ${moves} 0-0 d6 0-0`))).toBe(`${moves} O-O d6`);
  });

  test.each([
    ['f3 e5 g4 Qh4#0-1', '0-1'],
    ['f3 e5 g4 Qh4!½-½', '1/2-1/2'],
    ['f3 e5 g4 Qh41-0', '1-0'],
  ])('%s has its result joined to a move', (text, result) => {
    const game = sound(text);
    expect([sans(game), game.result]).toEqual(['f3 e5 g4 Qh4#', result]);
  });
});

test.each([
  [
    '[Result "1-0"]\n1. e4 0-1',
    '0-1',
    'Line 1: the Result tag says "1-0", but the moves end with "0-1".',
  ],
  [
    '[Result "+/-"]\n1. e4 0-1',
    '0-1',
    'Line 1: the Result tag says "+/-", but the moves end with "0-1".',
  ],
  [
    '[Result "1-0"]\n1. e4 *',
    '1-0',
    'Line 1: the Result tag says "1-0", but the moves end with "*".',
  ],
  ['[Result "½-0"]\n1. e4 ½-0', '*', 'Line 1: the Result tag, "½-0", is not a result.'],
  ['[Event "A"]\n[Event "B"]\n1. e4 *', '*', 'Line 2: a second Event tag replaces "A".'],
  ['1. e4 1-0 *', '1-0', 'Line 1: "*" was skipped.'],
  ['1. e4 1-0\n\n0-1', '1-0', 'Line 3: "0-1" was skipped.'],
  ['1. e4 (1. d4 1-0) *', '*', 'Line 1: "1-0" was skipped.'],
  ['1. e4 ($2) *', '*', 'Line 1: "$2" was skipped.'],
  ['1. e4 1-0 Black resigns', '1-0', 'Line 1: "Black resigns" was skipped.'],
  [
    '1. e4\n\nThanks for reading (all of it)',
    '*',
    'Line 3: "Thanks for reading (all of it)" was skipped.',
  ],
  [
    'Our games\n=========\n2026\n1. e4 *',
    '*',
    'Lines 1 to 3: the text that starts "Our games" was skipped.',
  ],
  [
    '1. Notes on 1. e4 e5 by Ada\n\n1. e4 *',
    '*',
    'Line 1: "1. Notes on 1. e4 e5 by Ada" was skipped.',
  ],
  ['Ada - Bo 1-0 [Event "x"] 1. e4 *', '*', 'Line 1: "Ada - Bo 1-0 " was skipped.'],
])('%j is one game with a warning', (text, result, sentence) => {
  const game = sound(text);
  expect([sans(game), game.result]).toEqual(['e4', result]);
  expect(game.warnings.map((each) => notationMessages.en.pgnWarning(each))).toEqual([sentence]);
  expect(notationMessages.fr.pgnWarning(game.warnings[0])).toMatch(/^Lignes? \d/);
});

test.each([
  '[Event "A"]\n[Event "A"]\n1. e4 *',
  '[Event "A"]\n\n[Event "A"]\n\n[Site "B"]\n\n1. e4 *',
  '[Event "A"]\n[Site "B"]\n[Event "A"]\n1. e4 *',
  '1.\ne4 *',
  'e4 {with {nested} words that go\non} *',
  '[Result "?"]\n1. e4 ? *',
])('%j is one game with none', (text) => {
  expect(sound(text)).toMatchObject({ moves: [{ san: 'e4' }], warnings: [] });
});

test('prose goes with the nearer game', () => {
  const games = [
    ...parsePgn('Title\n[Event "a"] 1. e4 *\nAfter\n\nBefore\n[Event "b"] 1. d4 *\n\nEnd'),
  ];
  expect(games.map(({ warnings }) => warnings.map(({ text }) => text))).toEqual([
    ['Title', 'After'],
    ['Before', 'End'],
  ]);
});

test.each([
  ['1. d4 *\n\nGame two: 1. e4 e5 2. Nf3 1-0', 3],
  ['1. d4 *\n\n1. Zz9 e5 1-0', 3],
  ['1. d4 *\n\n1. e4 and then some words e5', 3],
  ['FEN "4k3/8/8/8/8/8/4P3/4K3 w - -"]\n1. e4 *', 1],
  ['4k3/8/8/8/8/8/4P3/4K3 w - -\n1. e4 *', 1],
  ['[Result "0-0"] 1. 0-0 *', 1],
  ['1. d4 *\n\n1. Sf3 Sf6 1-0', 3],
  ['1. e4 e5 1-0\n2. Nf3 Nc6', 2],
  ['[Event "x"]\n\nlost on time 1-0', 3],
  ['\nNo game at all.', 2],
])('%j could pass for a game, or has none, and is refused with its line', (text, line) => {
  expect([...parsePgn(text)].at(-1).error.details.line).toBe(line);
});

describe('a move’s number', () => {
  const rooks = (turn) => `[FEN "3r3k/8/8/8/8/8/8/K2R4 ${turn} - - 0 1"]\n`;

  test.each([
    ['w', '1... Rd5'],
    ['w', '1. ... Rd5'],
    ['w', '1…Rd5'],
    ['w', '... Rd5'],
    ['w', '1... {a} $1 Rd5'],
    ['w', '1. Kb1 Kg8 2... Rd5'],
    ['w', '1. Kb1 Kg8 2. ... Rd5'],
    ['w', '1. Kb1 (1... Rd5)'],
    ['w', '1. Kb1 2. Rd5'],
    ['b', '1. Rd5'],
  ])('with %s to play, %s is a fault', (turn, moves) => {
    expect(only(`${rooks(turn)}${moves} *`).error.details).toMatchObject({
      line: 2,
      cause: { code: 'pgn-wrong-side' },
    });
  });

  test.each([
    ['b', '1... Rd5'],
    ['b', '1. . . Rd5'],
    ['b', '1. Kg8'],
    ['w', '1. Kb1 1. Rd5'],
    ['w', '40. Kb1 ... Rd5'],
  ])('with %s to play, %s is Black’s move', (turn, moves) => {
    expect(sound(`${rooks(turn)}${moves} *`).finalPosition.turn).toBe('white');
  });
});

describe('glyphs', () => {
  const FEN = '[FEN "4k3/P7/8/8/8/8/2P5/4KBNR w K -"]';

  test.each([
    ['Nf3+-', 'Nf3', [18]],
    ['c4±', 'c4', [16]],
    ['c4 +−', 'c4', [18]],
    ['c4!?−+', 'c4', [5, 19]],
    ['c4□ ⇆ ↑ ↑↑ → =∞ ⨀ ⊕ ∆', 'c4', [7, 132, 36, 32, 40, 44, 22, 138, 140]],
    ['c4‼', 'c4', [3]],
    ['c4 $5.', 'c4', [5]],
    ['c2c4!', 'c4', [1]],
    ['Nf3N', 'Nf3', [146]],
    ['Nf3+=', 'Nf3', [14]],
    ['Bb5+=', 'Bb5+', [10]],
    ['Bb5++-', 'Bb5+', [18]],
    ['Bb5+-+', 'Bb5+', [19]],
    ['Bb5+/-', 'Bb5+', [16]],
    ['a8=N=', 'a8=N', [10]],
    ['a8N', 'a8=N', []],
    ['a8(Q)+!', 'a8=Q+', [1]],
    ['a7-a8=(R)', 'a8=R+', []],
    ['<>', '--', []],
    ['--!', '--', [1]],
    ['⌓c4', 'c4', [142]],
  ])('%s is %s with %j', (text, san, nags) => {
    expect(sound(`${FEN} 1. ${text} *`).moves).toMatchObject([{ san, nags }]);
  });

  test.each(['( $142 1. d4! )', '(⌓1.d4!)'])('the glyph that opens %s goes to its move', (line) => {
    expect(formatPgn(sound(`1. e4 ${line} *`))).toContain('1. e4 (1. d4 $142 $1) *');
  });

  test.each(['Nf3☃', '$256'])('%s is a fault', (word) => {
    expect(only(`1. e4 ${word} *`).error.code).toBe('pgn-invalid-move');
  });
});

test('other letters are read when named, and suggested otherwise', () => {
  const text = '1. e4 e5 2. Sf3 Sc6 3. Lb5 *';
  expect(sans(sound(text, { letters: 'de' }))).toBe('e4 e5 Nf3 Nc6 Bb5');
  expect(only(text).error.message).toContain('German (de)');
});

test('a stream that is not async-iterable is read, and let go when the reading stops', async () => {
  const chunks = ['1. e4 * 1. d', `4 * ${'1. c4 * '.repeat(100)}`, '1. f4 *'];
  let isCancelled = false;
  const stream = new ReadableStream({
    pull: (controller) => controller.enqueue(new TextEncoder().encode(chunks.shift())),
    cancel: () => void (isCancelled = true),
  });
  const read = [];
  for await (const game of readPgn({ getReader: () => stream.getReader() })) {
    if (read.push(sans(game)) === 2) break;
  }
  expect([read, isCancelled, stream.locked]).toEqual([['e4', 'd4'], true, false]);
});

test('an untidy text gives the same games and warnings however it is cut', async () => {
  const untidy = `Title\n\n[fen "3rk3/P7/8/8/8/8/8/K2R4 w - -"]\n[Result "½"]\n\n1. Kb1 1... Ke7± (⌓1. ... Kf7)
2. a8(Q) Kf6 3. Rd2 Rd3 1 - 0 *\nA note\n\n1. e4 e5 2. Nf3 Nc6#0-1\n\nEnd`;
  const random = createRandom('untidy');
  for (let round = 0; round < 400; round++) {
    const text = mutate(untidy, '{}()[]";$\n ..*10-e4±', random);
    const games = [];
    for await (const game of readPgn(text.match(new RegExp(`.{1,${1 + random.int(20)}}`, 'gs'))))
      games.push(game);
    expect(plain(games), text).toEqual(plain(parsePgn(text)));
  }
});
