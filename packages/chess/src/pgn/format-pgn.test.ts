import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf } from '../../../core/test/error-of';
import { formatPgn, parsePgn } from '..';
import { tidyComment } from './comments';

const rewritten = (text) => formatPgn([...parsePgn(text)][0]);

test('export format has the roster first, exact SAN, and numbers where they are needed', () => {
  const text =
    '[WhiteElo "1500"] [ECO "C20"] [White "Ada"] e2e4! e7e5 Ngf3 {[%clk 0:05:00]} (f4 ef4) Nc6 1-0';
  expect(rewritten(text)).toBe(`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Ada"]
[Black "?"]
[Result "1-0"]
[ECO "C20"]
[WhiteElo "1500"]

1. e4 $1 1... e5 2. Nf3 {[%clk 0:05:00]} (2. f4 exf4) 2... Nc6 1-0

`);
});

test('lines stay under 80 characters, and none starts with an escape', () => {
  const lines = rewritten(`${'Nf3 Nf6 Ng1 Ng8 '.repeat(20)} {${'100 % sure '.repeat(50)}}`).split(
    '\n',
  );
  expect(lines.filter((line) => line.length > 79 || line.startsWith('%'))).toEqual([]);
});

test('deep variations are wrapped too, and read back', () => {
  const text = rewritten(`1. e4 ${'(1. d4 '.repeat(500)}${')'.repeat(500)} *`);
  expect(text.split('\n').filter((line) => line.length > 79)).toEqual([]);
  expect(rewritten(text)).toBe(text);
});

test('any text stays text, in a tag and in a comment', () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}[]()";%\\ \n\t*a”é'), maxLength: 100 });
  const law = fc.property(text, text, text, (name, first, second) => {
    const moves = [
      { san: 'e4', comments: [first, second], variations: [[{ san: 'd4', comments: [first] }]] },
      { san: 'e5' },
    ];
    const games = [...parsePgn(formatPgn({ tags: { White: name }, moves }))];
    expect(games).toMatchObject([{ error: null, tags: { White: name.replace(/[\n\t]/g, ' ') } }]);
    expect(games[0].moves.map(({ comments }) => comments)).toEqual([
      [first, second].map(tidyComment).filter(Boolean),
      [],
    ]);
  });
  fc.assert(law, { seed: 1, numRuns: 1000 });
});

test.each([0, 100, 10_000, 59_999, 600_000, 36_000_000 * 3])(
  'a clock of %i ms reads back',
  (clockMs) => {
    expect([...parsePgn(formatPgn({ moves: [{ san: 'e4', clockMs }] }))][0].moves[0].clockMs).toBe(
      clockMs,
    );
  },
);

test.each([
  [{ clockMs: 180_000, comments: ['[%eval 0.17]'] }, '{[%clk 0:03:00] [%eval 0.17]}'],
  [{ clockMs: 1000, comments: ['was [%clk 0:05:00]'] }, '{[%clk 0:00:01] was [clk 0:05:00]}'],
  [{ comments: ['Quick [%clk 0:05:00]'] }, '{[%clk 0:05:00] Quick}'],
  [{ comments: ['one', 'two'] }, '{one\t \ttwo}'],
  [{ comments: ['a {b} C:\\'] }, '{a {b❵ C:\\ }'],
])('%j is one comment in braces', (notes, comment) => {
  const text = formatPgn({ moves: [{ san: 'e4', ...notes }] });
  expect(text).toContain(`\n1. e4 ${comment} *`);
  expect(rewritten(text)).toBe(text);
});

test('a variant that says more than the position is kept', () => {
  expect(rewritten('[Variant "Odds Chess"] *')).toContain('[Variant "Odds Chess"]');
});

test('what could not be read back is refused', () => {
  const endless = { san: 'e4', variations: [] };
  endless.variations.push([endless]);
  const games = [
    { moves: [{ san: 'e5' }] },
    { moves: [{ san: 'e4', nags: [256] }] },
    { moves: [endless] },
    { moves: [], comments: Array(100_000).fill('x'.repeat(1_000_000)) },
    { moves: [], tags: { 'a"] [b': 'x' } },
    { moves: [], tags: { WhiteElo: 1500 } },
  ];
  expect(games.map((game) => errorOf(() => formatPgn(game)).code)).toEqual([
    'chess-illegal-move',
    'invalid-argument',
    'too-large',
    'too-large',
    'pgn-invalid-tag-name',
    'invalid-argument',
  ]);
});
