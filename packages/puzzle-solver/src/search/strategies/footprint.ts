/**
 * JavaScript cannot ask how full the heap is, and running out of it cannot be caught. So a search
 * estimates its own weight: every key is counted, and now and then a state is weighed, leaving out
 * what it shares with its parent. The figures are those of a 64-bit V8, rounded up.
 */
import type { Key } from '../keys/keys';

/** A node's share of the index, the columns and the frontier, with their room to grow. */
const NODE_BYTES = 80;
const OBJECT_BYTES = 56;
const SLOT_BYTES = 8;
const COLLECTION_BYTES = 200;
/** Guesses for an object that shows no field. A key's length tells the rest, if there is one. */
const CLOSED_OBJECT_BYTES = { keyed: 96, keyless: 1024 };

const LONGEST_GAP = 256;
const MAX_PARTS = 10_000;

export class Footprint {
  #total = 0;
  #count = 0;
  #stateBytes = 0;
  #nextWeighing = 0;
  #weighed: WeakSet<object> | undefined;

  /** The mean weight of a node so far. */
  get bytesPerNode(): number {
    return this.#total / (this.#count || 1);
  }

  add(state: unknown, parent: unknown, key: Key): void {
    if (typeof state !== 'object') this.#stateBytes = state === key ? 0 : primitiveBytes(state);
    else if (this.#count >= this.#nextWeighing) this.#weighAgainst(state, parent, key);
    this.#count++;
    this.#total += NODE_BYTES + this.#stateBytes + primitiveBytes(key);
  }

  #weighAgainst(state: unknown, parent: unknown, key: Key): void {
    const closedBytes = CLOSED_OBJECT_BYTES[key === undefined ? 'keyless' : 'keyed'];
    this.#weigh(parent, closedBytes);
    this.#stateBytes = this.#weigh(state, closedBytes);
    // Heavy states are weighed more often, as they may be growing fast.
    const gap = Math.min(this.#count, LONGEST_GAP, 1e6 / (this.#stateBytes + 1));
    this.#nextWeighing = this.#count + gap;
  }

  /** The weight of the parts of a value that were never weighed before. */
  #weigh(value: unknown, closedBytes: number): number {
    const weighed = (this.#weighed ??= new WeakSet());
    const pending = [value];
    let bytes = 0;
    for (let parts = 0; parts < MAX_PARTS && pending.length > 0; parts++) {
      const part = pending.pop();
      if (typeof part !== 'object' || part === null) bytes += primitiveBytes(part);
      else if (!weighed.has(part)) {
        weighed.add(part);
        bytes += open(part, pending) || closedBytes;
      }
    }
    return bytes + pending.length * OBJECT_BYTES;
  }
}

/** An object's own weight, or 0 if it shows nothing. What it holds is added to `pending`. */
function open(object: object, pending: unknown[]): number {
  if (ArrayBuffer.isView(object)) return COLLECTION_BYTES + object.byteLength;
  const isCollection = object instanceof Map || object instanceof Set;
  const items: unknown[] = isCollection ? [...object] : Object.values(object);
  for (const item of items) if (typeof item !== 'number') pending.push(item);
  if (isCollection) return COLLECTION_BYTES + items.length * 4 * SLOT_BYTES;
  // An array that was pushed to has room for half as much again, and then some.
  if (Array.isArray(object)) return OBJECT_BYTES + (1.5 * items.length + 8) * SLOT_BYTES;
  return items.length && OBJECT_BYTES + items.length * SLOT_BYTES;
}

function primitiveBytes(value: unknown): number {
  if (typeof value === 'string') return 24 + 2 * value.length;
  if (typeof value === 'bigint') return 24 + value.toString(16).length / 2;
  return typeof value === 'function' ? 2 * OBJECT_BYTES : 0;
}
