import { describe, expect, test } from 'vitest';
import { readRows, splitRow } from './index';

const show = (rows) => rows.map((row) => row.cells.join('|')).join(' / ');

describe('readRows', () => {
  test.each([
    ['1 2\n 3   4 ', '1|2 / 3|4'],
    ['1,,2\n,,\n', '1||2 / ||'],
    ['\t1\t2\n\t\t\n', '|1|2 / ||'],
    ['a;1,5\nb;2,5', 'a|1,5 / b|2,5'],
    ['sep=,\na;b,c', 'a;b|c'],
    ['"a, ""b""", c\n"d\ne",f', 'a, "b"|c / d\ne|f'],
    ['"a;b",c', 'a;b|c'],
    ['# note, here\n// more\n1 2', '1|2'],
    ['+-----+\n|1 2 3|\n+-----+', '1|2|3'],
    ['┌───┬───┐\n│ 1 │   │\n└───┴───┘', '1|'],
    ['| a | b |\n|---|:-:|\n| 1 | 2 |', 'a|b / 1|2'],
    ['-- --\n__ __', '--|-- / __|__'],
  ])('%j', (text, expected) => {
    expect(show(readRows(text))).toBe(expected);
  });

  test('keeps line numbers past skipped lines and quoted line ends', () => {
    expect(readRows('# c\r\n\r\n"a\r\nb",1\r\nc,2').map((row) => row.line)).toEqual([3, 5]);
  });

  test('can leave # in cells', () => {
    expect(show(readRows('# 1\n2 #', { comments: false }))).toBe('#|1 / 2|#');
  });

  test.each([
    ['unclosed-quote', 'a,b\nc,"d\ne,f'],
    ['row-too-wide', ','.repeat(999_999)],
    ['row-too-wide', '1 '.repeat(30_000)],
    ['line-too-long', '1,'.repeat(1_000_000)],
    ['too-many-lines', '\n'.repeat(300_000)],
    ['too-large', 'x'.repeat(10_000_001)],
  ])('refuses with %s', (code, text) => {
    expect(() => readRows(text)).toThrow(expect.objectContaining({ code }));
  });
});

test('splitRow finds the separator of a single line', () => {
  expect(splitRow('"a b";;c', 1)).toEqual(['a b', '', 'c']);
  expect(splitRow('\t\t5\t', 1)).toEqual(['', '', '5', '']);
});

test('splitRow refuses what is not text', () => {
  expect(() => splitRow(null, 1)).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
});
