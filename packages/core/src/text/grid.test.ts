import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kataError } from '../../test/kata-error';
import { KataError } from '../errors/kata-error';
import { readGrid, readGridLine, trimGrid } from './index';

const show = (rows) => rows.map((row) => row.cells.join('|')).join(' / ');
const isDigit = (cell) => /^\d$/.test(cell);

describe('readGrid', () => {
  const isNumber = (cell) => /^\d+$/.test(cell);

  test.each([
    'Level 1\n1 2 3\n4 5 6',
    'Easy, for once\n\n1 2 3 # top\n4 5 6\nSaved on 3 May',
    'My board,,,,\n,,,,\n,1,2,3,\n,4,5,6,\n,,,,',
    'A;B;C\n1;2;3\n4;5;6',
    '"1 2 3"\n"4 5 6"',
    '\t1 2 3\t\n\t4 5 6',
  ])('finds the board in %j', (text) => {
    expect(show(readGrid(text, isNumber))).toBe('1|2|3 / 4|5|6');
  });

  test.each([
    ['3x 2\n4 5', '3x|2 / 4|5'],
    ['one 2 3\n4 5 6', 'one|2|3 / 4|5|6'],
    ['1 2\nsome words\n3 4', '1|2 / some|words / 3|4'],
    ['1,2\n3,', '1|2 / 3|'],
    ['hello', 'hello'],
  ])('leaves the fault in %j to the caller', (text, expected) => {
    expect(show(readGrid(text, isNumber))).toBe(expected);
  });

  test('any text gives rows in order, or a KataError', () => {
    const unit = fc.constantFrom(...'12a ,;\t"|#+-\n\r');
    const law = fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      let lines;
      try {
        lines = readGrid(text, isNumber).map((row) => row.line);
      } catch (error) {
        return error instanceof KataError;
      }
      return lines.every((line, index) => line > (lines[index - 1] ?? 0));
    });
    fc.assert(law, { seed: 3, numRuns: 2000 });
  });
});

test.each(['#N/A', '#REF!', '#DIV/0!', '#NOM?'])('%s is a cell, not a comment', (fault) => {
  const rows = readGrid(`#Notes\n1,2,3\n4,5,${fault}\n${fault},8,9`, (cell) => /^\d$/.test(cell));
  expect(rows.map(({ cells }) => cells.join())).toEqual(['1,2,3', `4,5,${fault}`, `${fault},8,9`]);
});

describe('around the board 4 0 2 / 3 3 1', () => {
  const linesOf = (text) => readGrid(text, isDigit).map(({ line }) => line);

  test.each([
    '#REF!,#REF!,#REF!',
    '#N/A,#N/A,#N/A',
    '#¡VALOR!,,',
    '#NUL!',
    'Err:502,Err:502,Err:502',
    'NaN,NaN,NaN',
    '###,###,###',
    '1.5,2.5,3.5',
    '12,31,20',
    '2x,3x',
    '?,?,?',
    'red,red,blue',
    '1,red,red',
    'red,x,x',
    '#,1,2',
    '#,1,x',
    '#1,2,0',
    '"#",1,2',
    '# 1 2',
    '// 1,2,0',
    '120',
  ])('%j could pass for a row, and is kept', (row) => {
    expect(linesOf(`${row}\n4,0,2\n3,3,1`)).toEqual([1, 2, 3]);
    expect(linesOf(`4,0,2\n${row}\n3,3,1`)).toEqual([1, 2, 3]);
    expect(linesOf(`4,0,2\n3,3,1\n${row}`)).toEqual([1, 2, 3]);
  });

  test.each([
    'Level 1',
    '--- Easy ---',
    '2024-05-03 12:30',
    'N° 12',
    'n = 3',
    'left,middle,right',
    'c1,c2,c3',
    '# 3 colours, 2 rows',
    '#level',
    '// say "hello',
    '***',
  ])('%j could not, and is left out', (words) => {
    expect(linesOf(`${words}\n4,0,2\n3,3,1\n${words}`)).toEqual([2, 3]);
  });

  test.each([
    ',A,B,C\n1,4,0,2\n2,3,3,1',
    ',A,B,C\n7,4,0,2\n8,3,3,1\n9,,,',
    ',A,B,C\n1,Title,,\n2,4,0,2\n3,3,3,1',
    ',A,B,C,D\n1,4,0,2,\n2,3,3,1,',
    '#,A,B,C\n1,4,0,2\n2,3,3,1',
    'row;a;b;c\n2;4;0;2\n1;3;3;1',
    ',0,1,2\n0,4.0,0.0,2.0\n1,3.0,3.0,1.0',
    ',1,2,3\nA,4,0,2\nB,3,3,1',
    '"","Col 1","Col 2","Col 3"\n"1",4,0,2\n"2",3,3,1',
    '  A B C\n1 4 0 2\n2 3 3 1',
    '|   | A | B | C |\n|---|---|---|---|\n| 1 | 4 | 0 | 2 |\n| 2 | 3 | 3 | 1 |',
    '2 3\n4 0 2\n3 3 1',
    '4,0;0,00;2E+00\n3;3;1',
    '4 0 2 # 1\n3 3 1',
    '4 0 2 # 1\n3 3 1 # 2',
    '4,0,2 //0\n3,3,1 //1',
  ])('it is found in %j', (text) => {
    expect(show(readGrid(text, isDigit))).toBe('4|0|2 / 3|3|1');
  });
});

test('a first column is kept when it has a heading of its own, or there are none', () => {
  expect(show(readGrid('A,B,C\n1,0,2\n2,3,1', isDigit))).toBe('1|0|2 / 2|3|1');
  expect(show(readGrid('1,0,2\n2,3,1', isDigit))).toBe('1|0|2 / 2|3|1');
});

test('a first column with no heading must number the rows', () => {
  expect(() => readGrid('Title\n,A,B\n1,0,2\n5,3,1', isDigit)).toThrow(
    kataError('unclear-labels', { line: 2, column: 1 }),
  );
});

test('a column of # is not a column of notes', () => {
  expect(show(readGrid('1,2,#,3\n4,5,#,6', isDigit))).toBe('1|2|#|3 / 4|5|#|6');
  expect(show(readGrid('1 2 # 3\n4 5 # 6', isDigit))).toBe('1|2|#|3 / 4|5|#|6');
});

test('a row keeps its place in the sheet', () => {
  expect(readGrid(',,A,B\n,1,5,6\n,2,7,8', isDigit)).toEqual([
    { line: 2, margin: 2, cells: ['5', '6'] },
    { line: 3, margin: 2, cells: ['7', '8'] },
  ]);
});

test('a square may be packed, and have a row commented out', () => {
  expect(show(readGrid('Title\n12\n# 5 6\n34', isDigit, { square: true }))).toBe('1|2 / 3|4');
});

test.each([
  ['123 456 # top', [...'123456']],
  ['1,,2.0,,,3', ['1', '', '2', '', '', '3']],
  ['#,,2,,,3', ['#', '', '2', '', '', '3']],
  ['"1 2 3 4 5 6', [...'123456']],
  ['Grid 12', 'caption'],
  ['# 1 2 3 4 5 6', 'note'],
  ['+---+---+', 'note'],
])('readGridLine judges %j alone', (text, expected) => {
  expect(readGridLine(text, 1, isDigit, 6)).toEqual(expected);
});

test.each([
  [',1,,/,,,2/,,3,', '1,,/,,2/,3,'],
  ['A,,,/B,5,,/C,,,', ',,/5,,/,,'],
  ['1/,,2/,3', '1,,/,,2/,3,'],
])('trimGrid finds the square in %j', (sheet, expected) => {
  const rows = sheet.split('/').map((row, index) => ({ line: index + 1, cells: row.split(',') }));
  expect(trimGrid(rows).join('/')).toBe(expected);
});
