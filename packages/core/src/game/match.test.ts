import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { auction } from '../../test/auction';
import { errorOf } from '../../test/error-of';
import { KataError } from '../errors/kata-error';
import { Match } from './match';

function matchAfter(...bids: number[]) {
  const match = Match.start(auction, { rounds: 2 }, 'seed');
  bids.forEach((bid, index) => match.play(bid, index % 2));
  return match;
}

test('a match runs to its end', () => {
  const match = matchAfter(3, 1, 2);
  expect(match).toMatchObject({ seats: 2, toPlay: [1], winners: [], isOver: false });
  expect(match.play('1')).toEqual([
    { type: 'bid', seat: 1 },
    { type: 'won', seat: 0 },
  ]);
  expect(match).toMatchObject({ toPlay: [], winners: [0], isOver: true });
  expect(match.legalMoves()).toEqual([]);
  expect(errorOf(() => match.play(1)).code).toBe('game-over');
});

test('the seat must be named when several are to play, and be one of them', () => {
  expect(errorOf(() => matchAfter().play(1)).code).toBe('seat-needed');
  expect(errorOf(() => matchAfter(1).play(1, 0)).code).toBe('not-your-turn');
  expect(errorOf(() => matchAfter().view(2)).code).toBe('invalid-argument');
});

test('a spectator does not pass for the seat that is to play', () => {
  expect(matchAfter(1).legalMoves(null)).toEqual([]);
  expect(errorOf(() => matchAfter(1).play(1, null)).code).toBe('invalid-argument');
});

test('a refused move leaves the random stream as it was', () => {
  const match = matchAfter(3);
  expect(errorOf(() => match.play(9)).code).toBe('bad-bid');
  match.play(1);
  expect(match.view(0)).toEqual(matchAfter(3, 1).view(0));
});

test('undo rewinds the random stream, and redo repeats the move', () => {
  const match = matchAfter(3, 1);
  expect(match.undo()).toEqual({ seat: 1, move: '1' });
  expect(match.view(1)).toEqual(matchAfter(3).view(1));
  expect(match.redo()).toHaveLength(2);
  expect(match.view(1)).toEqual(matchAfter(3, 1).view(1));
  expect([match.redo(), matchAfter().undo()]).toEqual([null, null]);
});

test('a new move forgets the undone ones, and a refused one does not', () => {
  const match = matchAfter(3, 1);
  match.undo();
  errorOf(() => match.play(9));
  expect(match.canRedo).toBe(true);
  match.play(2);
  expect(match.canRedo).toBe(false);
});

test('a match with no seed chooses one that replays it', () => {
  const match = Match.start(auction, { rounds: 1 });
  expect(Match.start(auction, { rounds: 1 }, match.seed).view(0)).toEqual(match.view(0));
});

describe('a save', () => {
  const save = matchAfter(3, 1, 2).save();

  test('is plain JSON, and loads as an object or as text', () => {
    expect(save).toEqual({
      format: 'kata-save',
      version: 1,
      game: 'auction',
      rulesVersion: 1,
      options: { rounds: 2 },
      seed: 'seed',
      moves: [
        { seat: 0, move: '3' },
        { seat: 1, move: '1' },
        { seat: 0, move: '2' },
      ],
    });
    expect(Match.load(auction, save).view(0)).toEqual(matchAfter(3, 1, 2).view(0));
    expect(Match.load(auction, JSON.stringify(save)).save()).toEqual(save);
  });

  test('keeps the options as they were at the start', () => {
    const options = { rounds: 2 };
    const match = Match.start(auction, options, 1);
    options.rounds = 5;
    expect(match.save().options).toEqual({ rounds: 2 });
  });

  test('of earlier rules replays under them, and stays theirs', () => {
    const later = { ...auction, version: 2, previous: auction, parseMove: () => 9 };
    expect(Match.load(later, save).save()).toEqual(save);
  });

  test('names the move at fault', () => {
    const edited = { ...save, moves: save.moves.with(1, { seat: 1, move: '7' }) };
    expect(errorOf(() => Match.load(auction, edited)).message).toBe(
      'Move 2 of the save, "7", cannot be played. Bid 1, 2 or 3.',
    );
  });

  test.each([
    [{ format: 'other' }, 'wrong-format'],
    [{ version: 2 }, 'unknown-format-version'],
    [{ game: 'chess' }, 'wrong-game'],
    [{ rulesVersion: 2 }, 'unknown-rules-version'],
    [{ seed: undefined }, 'invalid-argument'],
    [{ moves: [null] }, 'invalid-argument'],
    [{ moves: new Array(100_001) }, 'too-large'],
  ])('edit %# is refused', (edit, code) => {
    expect(errorOf(() => Match.load(auction, { ...save, ...edit })).code).toBe(code);
  });

  test('with any field replaced loads, or is refused with a KataError', () => {
    const field = fc.constantFrom(...Object.keys(save).filter((key) => key !== 'options'));
    fc.assert(
      fc.property(field, fc.jsonValue({ maxDepth: 2 }), (key, value) => {
        try {
          return Match.load(auction, { ...save, [key]: value }).seats === 2;
        } catch (error) {
          return error instanceof KataError;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test('a save is read from its bytes', () => {
  const match = Match.start(auction, { rounds: 2 }, 1);
  match.play(2, 0);
  const bytes = new TextEncoder().encode(`\ufeff${JSON.stringify(match.save())}`);
  expect(Match.load(auction, bytes).save()).toEqual(match.save());
});
