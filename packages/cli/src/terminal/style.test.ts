import { expect, test } from 'vitest';
import { paint, render, renderJson } from './style';
import { formatTable, widthOf } from './table';

test('colour appears only where it is wanted', () => {
  expect(render(paint('red', 'no'), true)).toBe('\u001b[31mno\u001b[39m');
  expect(render(paint('red', 'no'), false)).toBe('no');
});

test('control characters never get through, in text or in JSON', () => {
  const name = 'a\u001b[2J\r\u009b\u202e\tb';
  expect(render(paint('bold', name), true)).toBe(
    '\u001b[1ma\ufffd[2J\ufffd\ufffd\ufffd\tb\u001b[22m',
  );
  expect(renderJson({ name })).toMatch(/^[ -~]+$/);
  expect(JSON.parse(renderJson({ name, big: 2n ** 70n }))).toEqual({
    name,
    big: '1180591620717411303424',
  });
});

test('a table lines up colours, accents and wide characters', () => {
  const rows = [
    [paint('red', 'Zoe\u0301'), '1'],
    ['丁立人', '20'],
  ];
  expect(render(formatTable(rows, ['left', 'right']), false)).toBe('Zoe\u0301      1\n丁立人  20');
});

test('no character of a name is taken for a colour', () => {
  const name = String.fromCodePoint(...Array.from({ length: 48 }, (_, index) => 0xfdc8 + index));
  expect(render(`${paint('red', 'a')}${name}§31m`, true)).toBe(`\u001b[31ma\u001b[39m${name}§31m`);
});

test('no line end gets out of a painted text or a cell', () => {
  const name = 'a\nb\rc\vd\u0085e\u2028f';
  const shown = 'a\ufffdb\ufffdc\ufffdd\ufffde\ufffdf';
  expect(render(paint('bold', name), false)).toBe(shown);
  expect(render(formatTable([[name, '1']]), false)).toBe(`${shown}  1`);
});

test.each([
  ['１７０３', 8],
  ['👩‍👩‍👧', 2],
  ['🇫🇷', 2],
  ['a\u001b[1m', 5],
])('%j takes %i columns', (text, width) => {
  expect(widthOf(text)).toBe(width);
});
