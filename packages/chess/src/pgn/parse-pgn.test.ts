import { createRandom } from '@kata/core';
import { describe, expect, test } from 'vitest';
import { mutate, publicData } from '../../test/positions';
import { formatFen, formatPgn, parsePgn, readPgn } from '..';

const ANNOTATED = `[Event "A \\"small\\" club"]
[Site "C:\\\\games"]

{Start} 1. e4! $14 {Best} {by test [%clk 1:02:03.5]} ({Or} 1. d4 d5 (1... Nf6 ; Indian}
2. c4) 2. c4) (1. c4) {Then} 1... e5?! 2. -- Nc6 +- 1-0 {Adjudicated}

[Event "Next"]

1. d4 *
`;

const sans = (game) => game.moves.map(({ san }) => san).join(' ');
/** Each game as its main line and result, or as its error's code. */
const summary = (games) =>
  Array.from(games, (game) => game.error?.code ?? `${sans(game)} ${game.result}`.trim());
const plain = (games) => JSON.parse(JSON.stringify([...games]));

async function streamed(chunks) {
  const games = [];
  for await (const game of readPgn(chunks)) games.push(game);
  return games;
}

test('a game is a tree with its annotations', () => {
  const [game, next] = parsePgn(ANNOTATED);
  expect(game).toMatchObject({
    line: 1,
    tags: { Event: 'A "small" club', Site: 'C:\\games' },
    comments: ['Start'],
    result: '1-0',
    moves: [
      {
        move: { from: 'e2', to: 'e4' },
        nags: [1, 14],
        comments: ['Best', 'by test'],
        clockMs: 3_723_500,
        variations: [
          [
            { san: 'd4', commentsBefore: ['Or'] },
            { san: 'd5', variations: [[{ san: 'Nf6', comments: ['Indian}'] }, { san: 'c4' }]] },
            { san: 'c4' },
          ],
          [{ san: 'c4' }],
        ],
      },
      { san: 'e5', nags: [6], commentsBefore: ['Then'], clockMs: null },
      { san: '--', move: null },
      { san: 'Nc6', nags: [18], comments: ['Adjudicated'] },
    ],
  });
  expect(formatFen(game.finalPosition)).toBe(
    'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 3',
  );
  expect(next.line).toBe(7);
});

const BLACK_FIRST = '[FEN "4k3/4q3/8/8/8/8/8/6K1 b - - 0 1"]';

test.each([
  ['a comment before the tags', '{a}\n[Event "x"]\n1. e4 *', ['e4 *']],
  ['a comment after the result', '1. e4 1-0 {a}\n\n{b}', ['e4 1-0']],
  ['; comments and % lines', '%skip {\n1. e4 ; e6 {\n%d5\ne5 *', ['e4 e5 *']],
  ['FEN without SetUp, and 1. ...', `${BLACK_FIRST}\n1. ... Qc5+ *`, ['Qc5+ *']],
  ['1...Qc5', `${BLACK_FIRST} 1...Qc5 *`, ['Qc5+ *']],
  ['move numbers missing or glued', 'e4 e5 2.Nf3 2…Nc6 3Bb5*', ['e4 e5 Nf3 Nc6 Bb5 *']],
  ['indented tags', '  [Event "x"]\n\t[ Site  "y" ]\n\n 1. e4 *', ['e4 *']],
  [
    'no blank lines',
    '[Event "x"]\n1. e4 1-0\n[Event "y"][Site "z"]1. d4 0-1',
    ['e4 1-0', 'd4 0-1'],
  ],
  [
    'blank lines inside',
    '[Event "x"]\n\n[Site "y"]\n\n\n1. e4\n\n1... e5\n\n2. d4 *',
    ['e4 e5 d4 *'],
  ],
  [
    'no tags',
    '1. e4 1-0 1. d4 ½-½\n1. c4 c5\n\n1. f4',
    ['e4 1-0', 'd4 1/2-1/2', 'c4 c5 *', 'f4 *'],
  ],
  ['no moves', '[Event "x"]\n\n[Event "y"]\n[Result "1-0"]\n\n[Event "z"]\n*', ['*', '1-0', '*']],
  ['no result', '[Event "x"]\n1. e4\n[Event "y"]\n1. d4', ['e4 *', 'd4 *']],
  ['Chess960 from the usual array', '[Variant "Chess960"]\n1. e4 *', ['e4 *']],
  ['a stray number after a tag or a result', '[Event "x"] 7\n[Site "y"]\n1. e4 1-0 2', ['e4 1-0']],
  ['a comment left open after the result', '1. e4 1-0 {a', ['e4 1-0', 'pgn-open-comment']],
  ['a result twice', '1. e4 1-0 1-0', ['e4 1-0']],
  ['a double forfeit', '[Result "0-0"]\n\n0-0', ['*']],
  ['a result in a variation', '1. e4 (1. d4 1-0) e5 *', ['e4 e5 *']],
  [
    'zeros and e.p.',
    'e4 Nf6 e5 d5 exd6 e.p. e6 Nf3 Bxd6 Be2 0-0 0-1',
    ['e4 Nf6 e5 d5 exd6 e6 Nf3 Bxd6 Be2 O-O 0-1'],
  ],
  [
    'nested and escaped braces',
    '1. e4 {a {b} c} e5 {d \\} e} 2. d4 {C:\\} d5 {f} *',
    ['e4 e5 d4 d5 *'],
  ],
  [
    'a BOM on each of two joined files',
    '\ufeff1. e4 *\r\n\ufeff[Event "x"]\r1. d4 *\x1a',
    ['e4 *', 'd4 *'],
  ],
  [
    'play past fivefold repetition',
    'Nf3 Nf6 Ng1 Ng8 '.repeat(6),
    [`${'Nf3 Nf6 Ng1 Ng8 '.repeat(6)}*`],
  ],
  ['nothing', ' \n{only a comment}\n', []],
])('%s', (_, text, expected) => {
  expect(summary(parsePgn(text))).toEqual(expected);
});

test('a mate is marked wherever its line stops, even before a fault', () => {
  const [game] = parsePgn('f3 e5 g4 Qh4 (Qe7 d3 Qb4+ c3) (Qh4+) (Qg5 Zz9) *');
  const lines = [game.moves, ...game.moves[3].variations].map((moves) => sans({ moves }));
  expect(lines).toEqual(['f3 e5 g4 Qh4#', 'Qe7 d3 Qb4+ c3', 'Qh4#']);
});

test('a word that is known in one language is read afresh in the other', () => {
  const text = '1. e4 e5 2. Re2 Re7 *';
  const inEach = ['fr', 'en'].flatMap((language) => summary(parsePgn(text, { language })));
  expect(inEach).toEqual(['e4 e5 Ke2 Ke7 *', 'pgn-invalid-move']);
});

test('a comment between games goes with the nearer one', () => {
  const [first, second] = parsePgn('1. e4 *\n{after}\n\n{before}\n[Event "x"]\n1. d4 *');
  expect([first.moves[0].comments, second.comments]).toEqual([['after'], ['before']]);
});

test.each([
  [Buffer.from('[White "Légal"]', 'latin1'), 'Légal'],
  [Buffer.from('\ufeff[White "Légal"]', 'utf16le'), 'Légal'],
  ['[White "The "Turk" [1770]"]', 'The "Turk" [1770]'],
  ['[White "C:\\"]', 'C:\\'],
])('tag %# is read as it was meant', (text, name) => {
  expect([...parsePgn(text)][0].tags.White).toBe(name);
});

test('French letters are read under the option', () => {
  expect(summary(parsePgn('1. e4 e5 2. Re2 Cc6', { language: 'fr' }))).toEqual(['e4 e5 Ke2 Nc6 *']);
});

test.each([
  ['1. e4 e5\n2. Ke3 Nc6 1-0', 'pgn-invalid-move', 'Line 4, move 2.: "Ke3" is illegal'],
  ['1. e4 e5 (1... Zz9) *', 'pgn-invalid-move', 'Line 3, move 1...: "Zz9" is not a move'],
  ['1. e4 f5 2. Qh5 -- *', 'pgn-invalid-move', 'the king would be in check'],
  ['1. e4 (1. d4\nd5 *', 'pgn-open-variation', 'Line 3'],
  ['1. e4 ) *', 'pgn-unexpected', 'Line 3: ")"'],
  ['1. e4 {open\n*', 'pgn-open-comment', 'Line 3'],
  ['[Site unquoted]\n[Date "?"]\n1. e4 *', 'pgn-invalid-tag', 'Line 3'],
  [
    '[FEN "8/8/8/8/8/8/8/8 w - -"]\n1. e4 *',
    'pgn-invalid-fen',
    'Line 3, FEN tag: There is no white king.',
  ],
  ['[Variant "Atomic"]\n1. e4 *', 'pgn-unknown-variant', '"Atomic"'],
])('the fault in %j is reported, and the next game read', (body, code, message) => {
  const games = [...parsePgn(`[Event "bad"]\n\n${body}\n\n[Event "good"]\n\n1. d4 {fine} *`)];
  expect(summary(games)).toEqual([code, 'd4 *']);
  expect(games[0]).toMatchObject({ tags: { Event: 'bad' }, finalPosition: null });
  expect(games[0].error.message).toContain(message);
  expect(games[1].line).toBe(body.split('\n').length + 4);
});

test('games are read only as they are asked for', async () => {
  function* endless() {
    for (;;) yield '[Event "x"]\n1. e4 *\n';
  }
  expect(sans((await readPgn(endless()).next()).value)).toBe('e4');
});

test.each([
  ['a word', '', 'x', 'pgn-too-large'],
  ['a number', '', '1', 'pgn-too-large'],
  ['a line of moves', '', 'Z0 ', 'pgn-too-large'],
  ['an open comment', '1. e4 {', 'so on\n', 'pgn-open-comment'],
  ['comments', '1. e4 ', `{${'remark '.repeat(20)}}`, 'pgn-too-large'],
  ['a tag', '[Event "', 'x', 'pgn-too-large'],
  ['nested variations', '1. e4 ', '(1. d4 ', 'pgn-too-large'],
])('%s without end is refused, and the next game read', async (_, start, unit, code) => {
  const chunks = [
    start,
    ...Array(100).fill(unit.repeat(60_000 / unit.length)),
    '\n\n[Event "next"]\n1. d4 *',
  ];
  expect(summary(await streamed(chunks))).toEqual([code, 'd4 *']);
  expect(summary(parsePgn(chunks.join('')))).toEqual([code, 'd4 *']);
});

test('a file of nothing but move numbers is refused', () => {
  expect(summary(parsePgn('1. '.repeat(1_400_000)))).toEqual(['pgn-too-large']);
});

test('damaged text gives the same games however it is cut, and they can be written back', async () => {
  const random = createRandom('pgn');
  for (let round = 0; round < 600; round++) {
    const text = mutate(ANNOTATED, '{}()[]";%$\\\n\r .*1-e4!é', random);
    const games = [...parsePgn(text)];
    const chunks = text.match(new RegExp(`.{1,${1 + random.int(30)}}`, 'gs'));
    expect(plain(await streamed(chunks)), text).toEqual(plain(games));
    for (const game of games.filter(({ error }) => !error)) {
      const [again] = parsePgn(formatPgn(game));
      expect([again.moves, again.comments], text).toEqual([game.moves, game.comments]);
    }
  }
});

describe.skipIf(!process.env.KATA_DATA)('the public games', () => {
  test('end where other tools agree that they do, and read back from export format', () => {
    for (const [name, expected] of Object.entries(
      JSON.parse(String(publicData('expected.json'))),
    )) {
      const games = [...parsePgn(publicData(`pgn/${name}`))];
      if (expected) expect(games, name).toHaveLength(expected.length);
      games.forEach((game, index) => {
        const known = expected?.[index];
        expect(game.warnings, name).toEqual([]);
        if (known?.error) expect(game.error, name).not.toBeNull();
        else if (known)
          expect({ plies: game.moves.length, fen: formatFen(game.finalPosition) }, name).toEqual(
            known,
          );
        if (game.error) return;
        const [again] = parsePgn(formatPgn(game));
        expect(JSON.stringify(again.moves), name).toBe(JSON.stringify(game.moves));
      });
    }
  });
});
