import { expect, test } from 'vitest';
import { Card, NotAValidPlayError, Stack } from '..';

test.each([
  ['ascending', [40, 51, 99], [39, 41, 49, 50]],
  ['descending', [60, 49, 2], [61, 59, 51, 50]],
] as const)('%s from 50, a stack takes %j and not %j', (direction, taken, refused) => {
  const stack = new Stack(direction, new Card(50));
  for (const card of taken) expect(stack.put(new Card(card)).top.number).toBe(card);
  for (const card of refused) expect(() => stack.put(new Card(card))).toThrow(NotAValidPlayError);
  expect(stack.toString()).toBe('[50]');
});

test('a refusal says what the stack would take', () => {
  expect(() => new Stack('ascending', new Card(50)).put(new Card(45))).toThrow(
    'Card 45 cannot go on 50: that pile is ascending, and takes a higher card, or one exactly 10 lower.',
  );
});
