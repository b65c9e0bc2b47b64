import { runInNewContext } from 'node:vm';
import { describe, expect, test, vi } from 'vitest';
import { kataError } from '../../../../core/test/kata-error';
import { Contexte, Couple, reachableStates, search } from '../../index';

// A corridor with a key at one end. The door, at 3, opens only to the key, but a long way round
// leads to the same exit. Whether the key is held is hidden in each of the ways below.
const EXIT = 4;
const SHORTEST = 6;

function corridor(at: number, hasKey: boolean, hasDetour: boolean): [number, boolean][] {
  if (at >= 100) return [[at === 120 ? EXIT : at + 1, hasKey]];
  const next = [at - 1, at + 1].filter((to) => to >= 0 && to <= EXIT && (to !== 3 || hasKey));
  if (hasDetour && at === 2) next.push(100);
  return next.map((to) => [to, hasKey || to === 0]);
}

const secrets = new WeakMap<object, boolean>();
const hide = (owner: object, value: boolean) => (secrets.set(owner, value), owner);
const reveal = (owner: object) => secrets.get(owner) ?? false;

const HIDING_PLACES = {
  'a private field': (detour) =>
    class Walker {
      #hasKey;
      constructor(at, hasKey) {
        this.at = at;
        this.#hasKey = hasKey;
      }
      estGagnant() {
        return this.at === EXIT;
      }
      genererFils() {
        return corridor(this.at, this.#hasKey, detour).map((next) => new Walker(...next));
      }
    },
  'a private field of a part': (detour) => {
    class Pocket {
      #full;
      constructor(full) {
        this.#full = full;
      }
      get full() {
        return this.#full;
      }
    }
    class Bag extends Pocket {}
    return walkerWith(
      detour,
      (self, hasKey) => (self.bag = new Bag(hasKey)),
      (self) => self.bag.full,
    );
  },
  'a closure': (detour) =>
    walkerWith(
      detour,
      (self, hasKey) => (self.has = () => hasKey),
      (self) => self.has(),
    ),
  'a WeakMap behind functions': (detour) => walkerWith(detour, hide, reveal),
  'a property of an array': (detour) =>
    walkerWith(
      detour,
      (self, hasKey) => (self.bag = Object.assign([], { hasKey })),
      (self) => self.bag.hasKey,
    ),
};

function walkerWith(detour, put, take) {
  return class Walker {
    constructor(at, hasKey) {
      this.at = at;
      put.call(null, this, hasKey);
    }
    estGagnant() {
      return this.at === EXIT;
    }
    genererFils() {
      return corridor(this.at, take(this), detour).map((next) => new Walker(...next));
    }
  };
}

/** The only two right outcomes are the true length and an error that asks for a key. */
function lengthOrRefusal(solve: () => number) {
  try {
    return solve();
  } catch (error) {
    expect(error).toMatchObject({
      code: 'search-key-needed',
      message: expect.stringMatching(/cle/),
    });
    return 'refused';
  }
}

function solveByHand(start) {
  const frontiere = [new Couple(start)];
  const dejaVus = [start];
  for (const couple of frontiere) {
    if (couple.getPuzzle().estGagnant()) return couple.getListeDeMouvements();
    couple.mettreAJour(frontiere, dejaVus);
  }
  return [];
}

describe.each(Object.entries(HIDING_PLACES))('state hidden in %s', (place, makeClass) => {
  const expected = /WeakMap/.test(place) ? 'refused' : SHORTEST;

  test.each([
    ['is never a false "no solution"', false],
    ['never gives a longer path', true],
  ])('%s', (_, detour) => {
    const start = new (makeClass(detour))(2, false);
    expect(lengthOrRefusal(() => new Contexte(start).resoudre().length - 1)).toBe(expected);
    for (const strategy of ['astar', 'idastar']) {
      expect(lengthOrRefusal(() => search(start, { strategy }).cost)).toBe(expected);
    }
  });

  test('does not fool a search written by hand', () => {
    const start = new (makeClass(false))(2, false);
    expect(lengthOrRefusal(() => solveByHand(start).length - 1)).toBe(expected);
  });
});

test('plain objects with a side table are found out too', () => {
  const problem = {
    start: { at: 2 },
    isGoal: ({ at }) => at === EXIT,
    successors: (state) =>
      corridor(state.at, reveal(state), false).map(([at, hasKey]) => hide({ at }, hasKey)),
  };
  expect(() => search(problem)).toThrow(kataError('search-key-needed'));
  expect(search({ ...problem, key: (state) => `${state.at} ${reveal(state)}` }).cost).toBe(
    SHORTEST,
  );
});

test('a WeakMap in the class is seen, however late its contents matter', () => {
  const counts = new WeakMap();
  class Counter {
    name = 'counter';
    constructor(count) {
      counts.set(this, count);
    }
    estGagnant() {
      return counts.get(this) === 20_000;
    }
    genererFils() {
      return [new Counter(counts.get(this) + 1)];
    }
  }
  expect(new Contexte(new Counter(0)).resoudre()).toHaveLength(20_001);
});

test('hidden states that go round in circles end in a request for a key', () => {
  const lamp = (isOn) => ({ estGagnant: () => false, genererFils: () => [lamp(!isOn)] });
  expect(() => new Contexte(lamp(true)).resoudre()).toThrow(kataError('search-key-needed'));
});

test('what all the states share may be hidden', () => {
  class Ring {
    #size = 50;
    next(at) {
      return [(at + 1) % this.#size, (at + 7) % this.#size];
    }
  }
  const problem = {
    start: { at: 0, ring: new Ring(), log: () => {} },
    isGoal: () => false,
    successors: (state) => state.ring.next(state.at).map((at) => ({ ...state, at })),
  };
  expect(search(problem)).toMatchObject({ status: 'unsolvable', stats: { expanded: 50 } });
});

test('the nodes of a linked graph can be states', () => {
  const nodes = Array.from({ length: 300 }, () => ({ links: [] }));
  nodes.forEach((node, at) => node.links.push(nodes.at(at - 1), nodes[(at + 1) % 300]));
  const problem = { start: nodes[0], isGoal: (n) => n === nodes[200], successors: (n) => n.links };
  expect(search(problem).cost).toBe(100);
});

// A lock shows the last digit typed, and hides the others. They make no difference until the code
// is whole, so no tour of its states can be trusted to find them out.
const lock = (typed: string, create: string) => `
  estGagnant() { return ${typed} === '3141242'; } /* , */
  genererFils() { return [1, 2, 3, 4].map((d) => ${create}(d, (${typed} + d).slice(-7))); }`;
const lockClass = (head: string, typed: string) =>
  `class Lock { ${head} ${lock(typed, 'new Lock')} } new Lock(0, '')`;
const lockObject = (copy: string) => `
  const methods = { ${lock('table.get(this)', 'make').replace('/* , */', ',')} };
  const make = (d, t) => { const o = ${copy}; o.d = d; table.set(o, t); return o; };
  make(0, '')`;
const HELPERS = `
  const table = new WeakMap(), a = (o, w, v) => w.set(o, v), b = (o, w) => w.get(o);
  const own = (o) => table.get(o) ?? table.set(o, {}).get(o);`;

test.each([
  [
    'a private field, compiled and minified',
    lockClass('constructor(d,t){a(this,table,t),this.d=d}', 'b(this,table)'),
  ],
  [
    'a private field after the word "static"',
    lockClass('// Not static\n #t; constructor(d, t) { this.d = d; this.#t = t; }', 'this.#t'),
  ],
  [
    'a record that a helper keeps',
    lockClass('constructor(d, t) { this.d = d; own(this).t = t; }', 'own(this).t'),
  ],
  [
    'a field added to an array',
    lockClass('constructor(d, t) { this.d = Object.assign([d], { t }); }', 'this.d.t'),
  ],
  ['a WeakMap behind a prototype', lockObject('Object.create(methods)')],
  ['a WeakMap behind copied methods', lockObject('{ ...methods }')],
])('a lock that keeps its digits in %s is opened', (_, source) => {
  expect(new Contexte(runInNewContext(HELPERS + source)).resoudre()).toHaveLength(8);
});

test('a short run of moves that only the hidden state notices is found by the tour', () => {
  const typed = new WeakMap();
  const make = (last, text) => {
    const state = { last };
    typed.set(state, text);
    return state;
  };
  const problemFor = (code) => ({
    start: make(0, ''),
    isGoal: (state) => typed.get(state) === code,
    successors: (state) => [1, 2, 3].map((d) => make(d, (typed.get(state) + d).slice(-4))),
  });
  for (const code of ['1111', '3131', '2213', '3321']) {
    expect(() => search(problemFor(code))).toThrow(kataError('search-key-needed'));
  }
});

test.each([
  'Object.assign(this, { at }); Object.freeze(this);',
  'define(this, "at", at);',
  'define(this, Ring); this.at = at;',
  'this.at = at; this.twice = twice(this);',
])('a constructor that hides nothing is trusted: %s', (body) => {
  const start = runInNewContext(`
    const define = (o, name, value) => { if (typeof name === 'string') o[name] = value; };
    const twice = (o) => 2 * o.at, ahead = (o, by) => (o.at + by) % 50;
    class Ring {
      constructor(at) { ${body} }
      estGagnant() { return false; }
      genererFils() { return [1, 7].map((by) => new Ring(ahead(this, by))); }
    }
    new Ring(0)`);
  expect([...reachableStates(start)]).toHaveLength(50);
  expect(solveByHand(start)).toEqual([]);
});

const ringWith = (member: string) =>
  runInNewContext(`
    const cache = new WeakMap(), show = String;
    class Ring {
      ${member}
      constructor(at) { /* hide(this, at) */ this.at = at; }
      estGagnant() { return false; }
      genererFils() { return [1, 7].map((by) => new Ring((this.at + by) % 50)); }
    }
    new Ring(0)`);

test.each([
  '// cache.get(this)\n',
  '/* #at;\n this.#at */',
  "help() { return \"cache.get(this)\" + 'it\\'s cache.set(this, 1)'; }",
  'help() { return `cache.get(this) ${show(`#at this.#at`)} ${{ at: "cache.get(this)" }.at}`; }',
  'help() { return /cache.get(this)/; }',
])('a comment or a string hides nothing: %s', (member) => {
  expect([...reachableStates(ringWith(member))]).toHaveLength(50);
});

test.each([
  'url() { return "http://" + cache.get(this); }',
  'url() { return `http://${cache.get(this)}`; }',
  "quote(t) { return t.split(/'/) + cache.get(this) + t.split(/[/']/); }",
  'half(n) { return n / 2 + cache.get(this) / 2; }',
  "// it's\n count() { return cache.get(this); } // it's\n",
])('code beside a comment or a string is still seen: %s', (member) => {
  expect(() => [...reachableStates(ringWith(member))]).toThrow(kataError('search-key-needed'));
});

test.each([
  ['an array', () => [0], (list) => (list.hasKey = true)],
  ['a typed array', () => new Uint8Array(1), (list) => (list.hasKey = true)],
  ['a set', () => new Set(), (set) => (set.hasKey = true)],
  ['an array, unlisted', () => [0], (list) => Object.defineProperty(list, 'hasKey', { value: 1 })],
])('a field that comes late to %s is seen', (_, makeBag, addKey) => {
  const last = 25_000;
  const problem = {
    start: { at: 0, bag: makeBag() },
    isGoal: ({ bag }) => Boolean(bag.hasKey),
    successors: ({ at }) => {
      const bag = makeBag();
      if (at === last) addKey(bag);
      return [{ at: Math.min(at + 1, last), bag }];
    },
  };
  expect(search(problem).cost).toBe(last + 1);
});

test.each(['bfs', 'astar', 'idastar'])(
  '%s tours the jugs in no more calls than it searched',
  (strategy) => {
    const successors = vi.fn(([small, large]) => [
      [3, large],
      [small, 5],
      [0, large],
      [small, 0],
      [Math.max(small + large - 5, 0), Math.min(small + large, 5)],
      [Math.min(small + large, 3), Math.max(small + large - 3, 0)],
    ]);
    const result = search(
      { start: [0, 0], isGoal: (jugs) => jugs[1] === 4, successors },
      { strategy },
    );
    expect(result).toMatchObject({ cost: 6, optimal: true });
    expect(successors.mock.calls.length).toBeLessThanOrEqual(2 * result.stats.expanded);
  },
);
