import { expect, test } from 'vitest';
import { timeShare } from './time-share';

test.each([
  [{ remainingMs: 50_060, incrementMs: 0 }, 2000],
  [{ remainingMs: 50_060, incrementMs: 1000 }, 2750],
  [{ remainingMs: 50_060, incrementMs: 0, movesToGo: 5 }, 10_000],
  [{ remainingMs: 1060, incrementMs: 30_000 }, 500],
  [{ remainingMs: 10, incrementMs: 1000 }, 0],
])('%o gives %i ms', (clock, milliseconds) => {
  expect(timeShare(clock)).toBe(milliseconds);
});
