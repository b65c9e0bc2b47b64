import { showValue } from '@kata/core/toolkit';
import { searchError } from '../problem/errors';
import type { Problem } from '../problem/problem';
import { StructuralKeys } from './structural-key';

/** A primitive that names a state, compared as a `Map` compares it. */
export type Key = string | number | bigint | boolean | symbol | null | undefined;

const MAX_WITNESSES = 4096;
const MAX_WITNESS_CHARACTERS = 1_000_000;

/** Names the states of one search: by the problem's `key`, else by themselves, else by their fields. */
export class Keys<State> {
  /** The first state seen under each of the first structural keys, for `audit`. */
  readonly witnesses = new Map<Key, State>();
  /** Whether a structural key may have merged two objects. */
  hasMerged = false;

  readonly #problem: Problem<State>;
  #structural: StructuralKeys | undefined;
  #witnessCharacters = 0;

  constructor(problem: Problem<State>) {
    this.#problem = problem;
  }

  /** About how much memory is held besides the keys themselves. */
  get bytes(): number {
    return this.#structural?.bytes ?? 0;
  }

  of(state: State): Key {
    if (this.#problem.key) return checkKey(this.#problem.key(state));
    if (typeof state !== 'object' && typeof state !== 'function') return state as Key;
    return state === null ? null : this.#structuralKey(state);
  }

  /** See `StructuralKeys.refuseNewIdentities`. */
  refuseNewIdentities(): void {
    this.#structural?.refuseNewIdentities();
  }

  #structuralKey(state: State & object): string {
    const key = (this.#structural ??= new StructuralKeys()).keyOf(state);
    const { witnesses } = this;
    if (witnesses.size >= MAX_WITNESSES || this.#witnessCharacters > MAX_WITNESS_CHARACTERS) {
      this.hasMerged = true;
    } else if (witnesses.has(key)) {
      this.hasMerged ||= witnesses.get(key) !== state;
    } else {
      witnesses.set(key, state);
      this.#witnessCharacters += key.length;
    }
    return key;
  }
}

function checkKey(key: unknown): Key {
  if (typeof key === 'string' || typeof key === 'bigint') return key;
  if (typeof key === 'number' && !Number.isNaN(key)) return key;
  throw searchError('search-bad-key', { value: showValue(key) });
}
