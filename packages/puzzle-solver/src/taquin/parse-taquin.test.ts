import fc from 'fast-check';
import { KataError } from '@kata/core';
import { expect, test } from 'vitest';
import { parseTaquin, scrambleTaquin } from '../index';

test.each([
  '1 2 3/4 0 5',
  '1 2 3 / 4 * 5 /',
  '1,2,3/4,_,5',
  '1 2 3\r\n4 . 5\r\n',
  '\ufeff1;2;3\n4;;5\n;;',
  '1.0\t2.0\t3.0\n4.0\t0.0\t5.0',
  '# saved 1/2\nMy board of 24/12/2026\n1 2 3 # top/first\n4 0 5',
  '| 1 | 2 | 3 |\n|---|---|---|\n| 4 |   | 5 |',
  '1E+00;2,0;３\n4;0;5',
  '[[1,2,3],[4,0,5]]',
  '2 3\n1 2 3\n4 0 5',
  '2 3\n1 2 3 4 0 5',
  '123/405',
  '((1, 2, 3), (4, 0, 5))',
  'Board\n[[1 2 3]\n [4 0 5]]\n(easy)',
  ',A,B,C\n1,1,2,3\n2,4,,5',
  'Saved 24/12/2026\n1 2 3/4 0 5',
  JSON.stringify(
    [
      [1, 2, 3],
      [4, 0, 5],
    ],
    null,
    2,
  ),
  Buffer.from('\ufeff1 2 3\n4 0 5', 'utf16le'),
])('%j is read', (input) => {
  expect(parseTaquin(input).toRows()).toEqual([
    [1, 2, 3],
    [4, 0, 5],
  ]);
});

test.each([
  ['', 'The board is empty.'],
  ['1 2\nn/a 0', 'Row 2, column 1: "n/a" is not a tile.'],
  ['1 2/1.5 0', 'Row 2, column 1: 1.5 is not a tile.'],
  [
    'one 2 3/4 5 6/7 8 0',
    'Row 1, column 1: "one" is not a tile. This board takes the numbers up to 8',
  ],
  ['1 2 3/4 5 6/7 8 hole', 'Row 3, column 3: "hole" is not a tile.'],
  ['#REF!,2,3\n4,5,6\n7,8,0', 'Row 1, column 1: "#REF!" is not a tile.'],
  ['1,0\n#N/A,3', 'Row 2, column 1: "#N/A" is not a tile.'],
  ['1,2,0\n#,4,5', 'Row 2, column 1: "#" is not a tile.'],
  ['1 2 0/#REF! 4 5', 'Row 2, column 1: "#REF!" is not a tile.'],
  ['Title\n,,1,2\n,,x,0', 'Row 2 (line 3), column 3: "x" is not a tile.'],
  ['123406755', 'Row 3, column 3: tile 5 is already at row 3, column 2'],
  ['1 2/3 x', 'Row 2, column 2: "x" is not a tile.'],
  ['# title\n\n1 2\n3', 'Row 2 (line 4) has a length of 1'],
  ['1 2\n0 *', 'Row 2, column 2: the hole is already at row 2, column 1, and tile 3 is missing.'],
])('%j is refused with its place', (text, message) => {
  expect(() => parseTaquin(text)).toThrow(message);
});

test.each([
  [1, 1],
  [1, 2],
  [1, 4],
  [1, 9],
  [1, 12],
  [1, 16],
  [100, 1],
  [3, 3],
  [4, 5],
  [100, 100],
])('a printed %i×%i board is read back', (rows, columns) => {
  const taquin = scrambleTaquin({ rows, columns, seed: 1 });
  expect(parseTaquin(taquin.toString()).equals(taquin)).toBe(true);
  expect(parseTaquin(JSON.stringify(taquin)).equals(taquin)).toBe(true);
});

test.each([
  '1 2 3 4 0 6 7 5 8',
  '1,2,3,4,,6,7,5,8\n',
  '[1,2,3,4,0,6,7,5,8]',
  JSON.stringify([1, 2, 3, 4, 0, 6, 7, 5, 8], null, 2),
  '(1, 2, 3, 4, 0, 6, 7, 5, 8)',
  '{1, 2, 3, 4, 0, 6, 7, 5, 8};',
  '123406758',
  '1234.6758',
  'Start\n1234_6758',
  '# by 1/2\n3\n1 2 3 4 0 6 7 5 8',
])('the flat list %j is a square', (text) => {
  expect(JSON.stringify(parseTaquin(text))).toBe('[[1,2,3],[4,0,6],[7,5,8]]');
});

test.each(['1 2 0 3/', '1203/', '[[1,2,0,3]]', '|1 2 0 3|', '1 4\n1 2 0 3'])(
  '%j is a single row',
  (text) => {
    expect(parseTaquin(text).toRows()).toEqual([[1, 2, 0, 3]]);
  },
);

test('a list of any other length is a single row, and a column stays one', () => {
  expect(parseTaquin('1 2 0 3 4 5').toRows()).toHaveLength(1);
  expect(parseTaquin('1/2/0/3').toRows()).toHaveLength(4);
  expect(parseTaquin('1\n2\n0\n3').toRows()).toHaveLength(4);
});

test('a first line is a size only when it cannot be a row', () => {
  expect(JSON.stringify(parseTaquin('2\n 1 2\n 3 0'))).toBe('[[1,2],[3,0]]');
  expect(JSON.stringify(parseTaquin('1 2\n3 0'))).toBe('[[1,2],[3,0]]');
  expect(JSON.stringify(parseTaquin('1\n0'))).toBe('[[1],[0]]');
  expect(() => parseTaquin('3\n1 2\n3 0')).toThrow('Row 2 has a length of 2');
});

test('any text gives a board or a KataError', () => {
  const unit = fc.constantFrom(...'01230123  //\n\n,;*.|"[]#x-');
  const property = fc.property(fc.string({ unit }), (text) => {
    let taquin;
    try {
      taquin = parseTaquin(text);
    } catch (error) {
      return error instanceof KataError;
    }
    return taquin
      .toRows()
      .flat()
      .toSorted()
      .every((tile, index) => tile === index);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
