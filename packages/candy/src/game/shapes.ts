/**
 * What a view and an event must look like. Every function that takes one from a caller checks it
 * here, and then trusts it. A shape is first tried with no name, since putting `view.board[2][3]`
 * together would cost more than the check: only a value that fails is gone through again, by name.
 */
import { checkArray, checkInteger, checkNumber, checkObject } from '@kata/core/toolkit';
import { checkOneOf, checkString } from '@kata/core/toolkit';
import { COLOURS } from '../board/colours';
import { MAX_GRID_SIDE } from '../grid/grid';
import { BOOSTERS } from '../levels/settings';
import type { CandyEvent } from './events';
import type { CandySquare } from './view';

type Shape = (value: unknown, name: string) => unknown;

/** Gives back the value, or throws `invalid-argument` with the path of its first faulty field. */
export function check<Value>(value: Value, name: keyof typeof SHAPES): NonNullable<Value> {
  try {
    SHAPES[name](value, '');
  } catch {
    SHAPES[name](value, name);
  }
  return value as NonNullable<Value>;
}

const MAX_ID = Number.MAX_SAFE_INTEGER;
const MAX_COLOUR = 9;
const MAX_LAYERS = 999;

function between(min: number, max: number): Shape {
  const range = { min, max };
  return (value, name) => checkInteger(value, name, range);
}

const oneOf =
  (...choices: readonly (string | number)[]): Shape =>
  (value, name) =>
    checkOneOf(value, name, choices);

const orNull =
  (shape: Shape): Shape =>
  (value, name) =>
    value === null || shape(value, name);

const listOf =
  (shape: Shape, min = 0): Shape =>
  (value, name) => {
    const items = checkArray(value, name);
    for (let at = 0; at < Math.max(items.length, min); at++)
      shape(items[at], name && `${name}[${at}]`);
  };

function having(fields: Readonly<Record<string, Shape>>): Shape {
  const entries = Object.entries(fields);
  return (value, name) => {
    const object = checkObject(value, name);
    for (const [key, shape] of entries) shape(object[key], name && `${name}.${key}`);
  };
}

const candy = having({
  id: between(0, MAX_ID),
  colour: orNull(between(0, MAX_COLOUR)),
  special: orNull(oneOf('h', 'v', 'p', 'r')),
});
const layers = between(0, MAX_LAYERS);
const square = orNull(having({ candy: orNull(candy), jelly: layers, blocker: layers }));

const isUpTo = (value: unknown, max: number): boolean =>
  typeof value === 'number' && (value | 0) === value && value >= 0 && value <= max;

/** A bot reads every square on every move, and most hold a plain candy: those pass at a glance. */
function isUsual(value: unknown): boolean {
  const seen = value as Partial<CandySquare> | null | undefined;
  return (
    seen?.candy?.special === null &&
    seen.blocker === 0 &&
    isUpTo(seen.jelly, MAX_LAYERS) &&
    isUpTo(seen.candy.colour, MAX_COLOUR) &&
    isUpTo(seen.candy.id, MAX_ID)
  );
}

const board: Shape = (value, name) => {
  const rows = checkArray(value, name, MAX_GRID_SIDE);
  const width = checkArray(rows[0], name && `${name}[0]`, MAX_GRID_SIDE).length;
  for (let row = 0; row < rows.length; row++) {
    const path = name && `${name}[${row}]`;
    const squares = checkArray(rows[row], path, width);
    for (let at = 0; at < (width || 1); at++) {
      if (!isUsual(squares[at])) square(squares[at], path && `${path}[${at}]`);
    }
  }
};

const cell = having({ row: checkInteger, column: checkInteger });
const cells: Shape = (value, name) => {
  checkArray(value, name).forEach((item, at) => cell(item, name && `${name}[${at}]`));
};
const effect = oneOf(...'row column square colour cross wide-cross wide-square board'.split(' '));
const placed = { cell, candy };
const candies = having({ candies: listOf(having(placed)) });
const movement = having({ id: checkInteger, from: cell, to: cell });
const movements = having({ movements: listOf(movement) });

const progress = having({
  type: oneOf('score', 'collect', 'jelly'),
  target: checkNumber,
  remaining: checkNumber,
});
const goal: Shape = (value, name) => {
  progress(value, name);
  const { type, colour } = checkObject(value, name);
  if (type === 'collect') checkInteger(colour, name && `${name}.colour`);
};

const outcome = {
  status: oneOf('playing', 'won', 'out-of-moves', 'blocked'),
  score: checkNumber,
  stars: checkInteger,
};

const view = having({
  board,
  seat: orNull(oneOf(0)),
  rules: oneOf('kata', 'saga'),
  colours: between(COLOURS.min, COLOURS.max),
  movesLeft: checkInteger,
  boosters: having(Object.fromEntries(BOOSTERS.map((booster) => [booster, checkInteger]))),
  goals: listOf(goal),
  starScores: listOf(checkNumber),
  ...outcome,
});

const EVENTS: Readonly<Record<CandyEvent['type'], Shape>> = {
  start: having({ view }),
  booster: having({ booster: oneOf(...BOOSTERS), cell: orNull(cell) }),
  swap: having({ movements: listOf(movement, 2), movesLeft: checkInteger }),
  match: having({ colour: checkInteger, cells }),
  transform: candies,
  fire: having({ ...placed, effect, cells }),
  clear: candies,
  jelly: having({ cells }),
  blocker: having({ cells }),
  special: having(placed),
  score: having({ points: checkNumber, score: checkNumber }),
  fall: movements,
  spawn: candies,
  shuffle: movements,
  end: having({ ...outcome, bonus: checkNumber }),
};

/** An event of a later release may have any fields. */
const event: Shape = (value, name) => {
  const type = checkString(checkObject(value, name).type, `${name}.type`);
  if (Object.hasOwn(EVENTS, type)) EVENTS[type as CandyEvent['type']](value, name);
};

const SHAPES = {
  view,
  event,
  square,
  candy,
  goal,
  outcome: having(outcome),
  level: having({ name: checkString }),
};
