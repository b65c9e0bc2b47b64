import { expect, test } from 'vitest';
import { Card, NotAValidPlayError, NotAValidStackError, Table } from '..';

test('the piles start from 1 and 99, or from 1 and 100 under the official rules', () => {
  expect(Table.start().toString()).toBe(
    'Piles ascendantes : [01][01]\nPiles descendantes : [99][99]',
  );
  expect(Table.start('official').stacks.join('')).toBe('[01][01][100][100]');
});

test('a play gives another table', () => {
  const table = Table.start();
  expect(table.play(new Card(30), 1).stacks.join('')).toBe('[01][30][99][99]');
  expect(table.stacks.join('')).toBe('[01][01][99][99]');
});

test.each([-1, 4])('there is no stack %i', (stack) => {
  expect(() => Table.start().play(new Card(30), stack)).toThrow(NotAValidStackError);
});

test('a card must fit its stack', () => {
  expect(() => Table.of([50, 1, 99, 99]).play(new Card(30), 0)).toThrow(NotAValidPlayError);
});
