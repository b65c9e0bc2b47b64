import { readFileSync } from 'node:fs';
import { createRandom, KataError } from '@kata/core';
import { describe, expect, test } from 'vitest';
import { kataError } from '../../../core/test/kata-error';
import { gridOf, start } from '../../test/games';
import { formatCandyGrid, isStable, parseCandyGrid, parseCandyGridFor } from '..';

const CLEAN = '0_ 1h 2_\nr_ __ 3p\n4v 5_ 0_';
const GRID = CLEAN.split('\n').map((row) => row.split(' '));

test.each([
  ['the long forms', CLEAN],
  ['the short forms', '0 1h 2\nr _ 3p\n4v 5 0\n'],
  ['upper case', CLEAN.toUpperCase()],
  ['commas', CLEAN.replaceAll(' ', ',')],
  ['semicolons and trailing ones', CLEAN.replaceAll(' ', ';').replace(/$/gm, ';;')],
  ['tabs', CLEAN.replaceAll(' ', '\t')],
  ['quotes', CLEAN.replace(/\S+/g, '"$&"').replaceAll(' ', ',')],
  ['a title, a mark and blank rows', `\ufeffGrille du niveau 1\r\n\r\n${CLEAN}\r\n\r\n`],
  ['decimals', '0.0,1h,2.0\nr,_,3p\n4v,5.0,0.0'],
  ['row numbers under column letters', ',A,B,C\n1,0,1h,2\n2,r,_,3p\n3,4v,5,0'],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
])('reads %s', (_, input) => {
  expect(parseCandyGrid(input)).toEqual(GRID);
});

test.each([CLEAN, '9_', '__ __', '0_\nr_'])('writes back %j', (text) => {
  expect(formatCandyGrid(parseCandyGrid(text))).toBe(text);
});

test.each([
  ['0 1 2\n1 2x 0', 'candy-bad-cell', { row: 2, column: 2, text: '2x' }],
  ['My title\n\n0 1 2\n1 0 rh', 'candy-bad-cell', { row: 2, line: 4, column: 3 }],
  ['0,1,2\n1,,0', 'candy-bad-cell', { row: 2, column: 2, text: '' }],
  ['0,1,2,about 3\n1,2,3,0\n2,3,0,1', 'candy-bad-cell', { row: 1, column: 4, text: 'about' }],
  ['#REF!,#REF!,#REF!\n0,1,2', 'candy-bad-cell', { line: 1, column: 1, text: '#REF!' }],
  ['0,1,2\n#N/A,#N/A,#N/A', 'candy-bad-cell', { line: 2, column: 1, text: '#N/A' }],
  ['0,1,2\n#,2,0\n2,0,1', 'candy-bad-cell', { line: 2, column: 1, text: '#' }],
  ['Title\n,,,\n,,0,1,2\n,,1,2x,0', 'candy-bad-cell', { line: 4, column: 4 }],
  [',A,B,C\n1,0,1,2\n2,1,2,\n3,2,0,1', 'candy-ragged-grid', { line: 3, column: 4 }],
  ['0 1 12', 'candy-bad-cell', { row: 1, column: 3 }],
  ['0 1 2\n1 2\n0 1 2', 'candy-ragged-grid', { row: 2, column: 3 }],
  ['0 1 2 3\n1 2 0\n0 1 2', 'candy-ragged-grid', { row: 1, column: 4 }],
  ['\n\n', 'candy-empty-grid', {}],
  ['0 '.repeat(257), 'too-large', { limit: 256 }],
])('refuses %j', (text, code, details) => {
  expect(() => parseCandyGrid(text)).toThrow(kataError(code, details));
});

test('a colour that a game lacks is refused with its place in the sheet', () => {
  const sheet = ',A,B,C\n1,0,1,2\n2,1,5,0';
  expect(parseCandyGridFor(sheet, 6)).toEqual(parseCandyGrid(sheet));
  expect(() => parseCandyGridFor(sheet, 5)).toThrow(
    kataError('candy-stray-colour', { line: 3, column: 3, colour: 5 }),
  );
});

test('a damaged grid is read as a grid or refused', () => {
  const random = createRandom('fuzz');
  for (let trial = 0; trial < 2000; trial++) {
    const characters = [...CLEAN];
    for (let edits = random.int(4); edits >= 0; edits--) {
      characters.splice(
        random.int(characters.length),
        random.int(3),
        random.pick([...'0_rhx ,;"\n\0é#']),
      );
    }
    let read;
    try {
      read = parseCandyGrid(characters.join(''));
    } catch (error) {
      expect(error).toBeInstanceOf(KataError);
      continue;
    }
    expect(parseCandyGrid(formatCandyGrid(read))).toEqual(read);
  }
});

describe.skipIf(!process.env.KATA_DATA)("the course's files", () => {
  test.each([
    ['exemple_bonus.csv', 4, 4],
    ['exemple_grille.csv', 8, 7],
  ])('%s opens and settles', (name, rows, columns) => {
    const grid = parseCandyGrid(readFileSync(`${process.env.KATA_DATA}/candy/${name}`));
    expect([grid.length, grid[0].length]).toEqual([rows, columns]);
    expect(isStable(gridOf(start({ grid })))).toBe(true);
  });
});

test('it takes one argument, and so can be given to `map`', () => {
  expect(['0 1', '2 3'].map(parseCandyGrid)).toEqual([[['0_', '1_']], [['2_', '3_']]]);
});
