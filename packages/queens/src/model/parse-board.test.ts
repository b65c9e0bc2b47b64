import { KataError } from '@kata/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at } from '../../test/support';
import { QueensBoard } from './board';
import { parseQueensBoard } from './parse-board';

test.each([
  '| |X| |\n| | | |\n| | | |',
  '   0 1 2\n0 | |X| |\n1 | | | |\n2 | | | |\n',
  '+-+-+-+\r\n| |♛| |\r\n+-+-+-+\r\n| | | |\r\n| | | |\r\n',
  '\ufeff.Q.\n...\n...\n\n',
  'My position\n. q .\n. . .\n. . .',
  '0;1;0;\n0;0;0;\n0;0;0;\n;;;',
  ',X,\n,,\n,,\n',
  ',1.0,\n,,\n,,',
  'n = 3\n"| |X| |",,\n"| | | |",,\n"| | | |",,',
  ',a,b,c\n3,.,Q,.\n2,.,.,.\n1,.,.,.',
  Buffer.from('\ufeff.Q.\r\n...\r\n...', 'utf16le'),
])('%j is read', (text) => {
  expect(parseQueensBoard(text).toGrid()).toEqual(QueensBoard.fromQueens(3, [at(0, 1)]).toGrid());
});

test.each([
  ['\n', 'holds no board'],
  ['\n. Q\n. K', 'Line 3, column 2: "K"'],
  ['Title\n,,.,Q\n,,.,K', 'Line 3, column 4: "K"'],
  ['0,1\n0,0\n#N/A,#N/A', 'Line 3, column 1: "#N/A"'],
  ['| |X|\n| | |\nQ .', 'a height of 3'],
  ['.Q.\n..\n...', 'Row 2 has a width of 2'],
  ['.\n'.repeat(1001), 'the limit is 1000'],
])('a faulty text is refused with its cause (%#)', (text, message) => {
  expect(() => parseQueensBoard(text)).toThrow(message);
});

test('a drawing is read back', () => {
  const square = (n, item) => fc.array(item, { minLength: n, maxLength: n });
  const grids = fc.integer({ min: 1, max: 6 }).chain((n) => square(n, square(n, fc.boolean())));
  const property = fc.property(grids, (grid) => {
    expect(parseQueensBoard(String(new QueensBoard(grid))).toGrid()).toEqual(grid);
  });
  fc.assert(property, { seed: 2 });
});

test('any text gives a board with no more queens than it names, or a KataError', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'QQ..||  \n\n,;"#0z'), maxLength: 12 });
  const outcomeOf = (text) => {
    try {
      return parseQueensBoard(text).queens().length < text.split('Q').length;
    } catch (error) {
      return error instanceof KataError;
    }
  };
  fc.assert(fc.property(texts, outcomeOf), { seed: 3, numRuns: 3000 });
});

test.each([
  '0.0,1.0\n0.0,0.0',
  '0e+00 1.000e+00\n0e+00 0e+00',
  'FALSE,TRUE\nFALSE,FALSE',
  'FAUX;VRAI\nFAUX;FAUX',
])('a table that a program wrote as %j is read', (text) => {
  expect(parseQueensBoard(text).toString()).toBe('| |X|\n| | |');
});
