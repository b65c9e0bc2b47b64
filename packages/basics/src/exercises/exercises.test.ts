import { KataError } from '@kata/core';
import { explainError } from '@kata/core/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kataError } from '../../../core/test/kata-error';
import * as basics from '../index';
import { frenchErrors } from '../messages';
import { listExercises, parseExerciseArguments, runExercise } from './exercises';

test('every function is listed, and runs on its example', () => {
  const results = listExercises().map(({ name, parameters }) => {
    expect(basics[name]).toBeTypeOf('function');
    return runExercise(
      name,
      parameters.map(({ example }) => example),
    );
  });
  expect(results).toEqual([
    14,
    1,
    3,
    23416728348467685n,
    true,
    '##########9012',
    'ÉTÉ',
    50,
    579,
    202n,
    true,
  ]);
});

test.each([
  ['nope', [], 'invalid-argument'],
  ['toString', [], 'invalid-argument'],
  ['fibonacci', '8', 'invalid-argument'],
  ['fibonacci', [8], 'invalid-argument'],
  ['fibonacci', ['1', '2'], 'basics-argument-count'],
  ['fibonacci', [''], 'basics-in-argument'],
])('refuses %s of %j', (name, texts, code) => {
  expect(() => runExercise(name, texts)).toThrow(kataError(code));
});

test('an error names the parameter and the item, in both languages', () => {
  expect.assertions(2);
  try {
    runExercise('sumOfSquares', ['1 deux']);
  } catch (error) {
    expect(error.message).toBe('numbers: Item 2: "deux" is not a number.');
    expect(explainError(error, 'fr', frenchErrors)).toBe(
      'numbers : Élément 2 : « deux » n’est pas un nombre.',
    );
  }
});

test('any typing gives a result, or an error that has a French sentence', () => {
  const typing = fc.string({ unit: fc.constantFrom(...'0119 ,;.-e[]x\n'), maxLength: 5 });
  const calls = fc.tuple(fc.constantFrom(...listExercises()), fc.array(typing, { minLength: 4 }));
  const behaves = fc.property(calls, ([{ name, parameters }, texts]) => {
    try {
      expect(runExercise(name, texts.slice(0, parameters.length))).not.toBeNaN();
    } catch (error) {
      expect(error).toBeInstanceOf(KataError);
      expect(explainError(error, 'fr', frenchErrors)).not.toBe(error.message);
    }
  });
  fc.assert(behaves, { seed: 1, numRuns: 2000 });
});

test.each([
  ['floorAverage', ['10,5'], [[10, 5]]],
  ['floorAverage', ['10,5;'], [[10.5]]],
  ['largestNumberAfterCommas', ['007', '10,5'], ['007', 10.5]],
])('%s reads %j as %j', (name, texts, values) => {
  expect(parseExerciseArguments(name, texts)).toEqual(values);
});
