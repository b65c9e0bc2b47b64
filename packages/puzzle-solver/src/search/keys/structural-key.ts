/**
 * Writes a state's fields as text, so that equal states get equal keys.
 *
 * Merging two states that differ loses solutions; failing to merge two that are equal only costs
 * time. So whatever cannot be read through (a function, an object with private fields, a cycle) is
 * written as its identity. That is exact for what all the states share. When each state brings its
 * own, nothing merges and the search is a tree search: still right, and soon ended by an error that
 * asks for a key.
 *
 * A long part is written once and then stands as a number, so a maze that every state points to
 * costs nothing per state.
 */
import { searchError } from '../problem/errors';
import { kindOf, usesSideTable, type ObjectKind } from './object-kind';

const MAX_DEPTH = 100;
const LONG_PART = 256;
const MAX_IDENTITIES = 100_000;
const SAMPLED_ITEMS = 20_000;

interface Shape {
  readonly kind: ObjectKind;
  /** Tells classes apart. */
  readonly label: string;
  /**
   * Named fields are slow to find among an array's items, and seldom there. So plain collections
   * are searched for this many more items only, unless one has some.
   */
  toSearch: number;
}

/** Keys are comparable only within one instance. */
export class StructuralKeys {
  /** About how much memory the long parts take. */
  bytes = 0;

  readonly #shapes = new Map<object | null, Shape>();
  readonly #longParts = new Map<string, string>();
  readonly #written = new WeakMap<object, string>();
  readonly #identities = new Map<unknown, string>();
  #maxIdentities = MAX_IDENTITIES;
  #isTooDeep = false;

  keyOf(state: object): string {
    // The first character keeps these keys apart from states that are strings.
    return `\0${this.#write(state, 0)}`;
  }

  /** From now on, refuses a state that may be the twin of an earlier one without showing it. */
  refuseNewIdentities(): void {
    this.#maxIdentities = this.#identities.size;
  }

  #write(value: unknown, depth: number): string {
    switch (typeof value) {
      case 'string':
        return `${value.length}"${value}`;
      case 'bigint':
        return `${value}n`;
      case 'function':
      case 'symbol':
        return this.#identity(value);
      case 'object':
        return value === null ? 'null' : this.#object(value, depth);
      default:
        return String(value);
    }
  }

  #object(object: object, depth: number): string {
    if (depth > MAX_DEPTH) this.#isTooDeep = true;
    if (this.#isTooDeep) return '';
    return (depth > 0 ? this.#written.get(object) : undefined) ?? this.#newObject(object, depth);
  }

  #newObject(object: object, depth: number): string {
    const text = this.#contents(object, depth);
    if (depth === 0 || (text.length < LONG_PART && !this.#isTooDeep)) return text;
    if (this.#isTooDeep && depth > 1) return '';
    // A field of the state that leads too deep, as a cycle does, stands for itself.
    const short = this.#isTooDeep ? this.#identity(object) : this.#shorten(text);
    this.#isTooDeep = false;
    this.#written.set(object, short);
    return short;
  }

  #contents(object: object, depth: number): string {
    const shape = this.#shapeOf(object);
    const { kind, label } = shape;
    if (isPuzzleWithKey(object)) return `${label}(${this.#write(object.cle(), depth + 1)})`;
    if (kind === 'opaque') return this.#identity(object);
    const fields = shape.toSearch > 0 ? this.#fields(object, kind, depth + 1) : '';
    if (fields !== '') shape.toSearch = Infinity;
    else shape.toSearch -= kind === 'list' ? (object as unknown[]).length + 1 : 1;
    if (kind !== 'fields') return `${label}[${this.#items(object, kind, depth + 1)}]${fields}`;
    // A state with nothing to show keeps everything elsewhere.
    if (depth === 0 && fields === '' && 'genererFils' in object) return this.#identity(object);
    return `${label}{${fields}}`;
  }

  #items(object: object, kind: ObjectKind, depth: number): string {
    if (kind === 'date') return String((object as Date).getTime());
    if (kind === 'list' && isAllNumbers(object as unknown[])) return (object as number[]).join();
    const items: string[] = [];
    for (const item of object as Iterable<unknown>) items.push(this.#write(item, depth));
    return (kind === 'list' ? items : items.sort()).join();
  }

  #fields(object: object, kind: ObjectKind, depth: number): string {
    const values = object as Record<string | symbol, unknown>;
    const names = Object.getOwnPropertyNames(object);
    let text = '';
    for (const name of sorted(kind === 'list' ? names.filter(isAddedToList) : names)) {
      const value = values[name];
      if (typeof value === 'function' && this.#hidesState(value)) return this.#identity(object);
      text += `${name.length}:${name}${this.#write(value, depth)},`;
    }
    for (const symbol of Object.getOwnPropertySymbols(object)) {
      text += `${this.#identity(symbol)}:${this.#write(values[symbol], depth)},`;
    }
    return text;
  }

  /** A method that has an identity was found harmless when it was first written. */
  #hidesState(method: unknown): boolean {
    return !this.#identities.has(method) && usesSideTable(method);
  }

  #shapeOf(object: object): Shape {
    const prototype = Reflect.getPrototypeOf(object);
    let shape = this.#shapes.get(prototype);
    if (!shape) {
      if (this.#shapes.size >= MAX_IDENTITIES) throw searchError('search-key-needed');
      const kind = kindOf(object);
      const isPlain = kind !== 'fields' && (ArrayBuffer.isView(object) || isBaseClass(prototype));
      const toSearch = isPlain ? SAMPLED_ITEMS : Infinity;
      shape = { kind, label: `<${this.#shapes.size}`, toSearch };
      this.#shapes.set(prototype, shape);
    }
    return shape;
  }

  #identity(value: unknown): string {
    let identity = this.#identities.get(value);
    if (identity === undefined) {
      if (this.#identities.size >= this.#maxIdentities) throw searchError('search-key-needed');
      identity = `@${this.#identities.size}`;
      this.#identities.set(value, identity);
    }
    return identity;
  }

  #shorten(text: string): string {
    let short = this.#longParts.get(text);
    if (short === undefined) {
      short = `&${this.#longParts.size}`;
      this.#longParts.set(text, short);
      this.bytes += 2 * text.length;
    }
    return short;
  }
}

const isPuzzleWithKey = (object: object): object is { cle(): unknown } =>
  'genererFils' in object && typeof (object as { cle?: unknown }).cle === 'function';

const isAddedToList = (name: string): boolean => !/^(?:\d+|length)$/.test(name);

/** Whether this prototype inherits from `Object.prototype` alone. */
function isBaseClass(prototype: object | null): boolean {
  const parent = prototype && Reflect.getPrototypeOf(prototype);
  return !parent || !Reflect.getPrototypeOf(parent);
}

function isAllNumbers(items: readonly unknown[]): boolean {
  for (const item of items) if (typeof item !== 'number') return false;
  return true;
}

/** `sort` is slow on the few names of a state, even when they are in order. */
function sorted(names: string[]): string[] {
  if (names.length > 16) return names.sort();
  for (let end = 1; end < names.length; end++) {
    const name = names[end] ?? '';
    let place = end;
    for (; place > 0 && (names[place - 1] ?? '') > name; place--) {
      names[place] = names[place - 1] ?? '';
    }
    names[place] = name;
  }
  return names;
}
