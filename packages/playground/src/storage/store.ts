import { signal } from '@preact/signals';
import { commit, database, follow, FORMAT, readSlot, storedAt, type Slot } from './database';
import { listUnreadable, setAside } from './unreadable';

/** One value that every tab shares, such as the settings. A component that reads it follows it. */
export class Store<Value> {
  readonly #slot: Slot<Value>;
  /** `null` until the stored value has been read. */
  readonly #loaded = signal<{ readonly value: Value } | null>(null);
  /** The changes that storage has not taken yet, oldest first. */
  #unsaved: ((value: Value) => Value)[] = [];
  #queue = Promise.resolve();

  constructor(slot: Slot<Value>) {
    this.#slot = slot;
    follow(slot.key, this.#load(), () => this.#load());
  }

  get value(): Value {
    if (!this.#loaded.value) throw new Error(`"${this.#slot.key}" is not loaded yet.`);
    return this.#loaded.value.value;
  }

  /** Shows and stores a value, in place of whatever is there. It may be the same object, changed. */
  set(value: Value): void {
    this.#loaded.value = { value };
    this.#unsaved = [];
    commit(this.#slot.key, (slots) => slots.put(this.#format(value), this.#slot.key)).catch(() => {
      this.#unsaved = [() => value];
    });
  }

  /**
   * Changes the stored value in one transaction, so that what another tab just stored is kept. `change`
   * may be called again, on a fresh copy. If it throws, nothing changes and the promise rejects.
   */
  update(change: (value: Value) => Value): Promise<void> {
    const done = this.#queue.then(() => this.#update(change));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #update(change: (value: Value) => Value): Promise<void> {
    const changes = [...this.#unsaved, change];
    let result = undefined as { value: Value } | undefined;
    try {
      await commit(this.#slot.key, async (slots) => {
        result = {
          value: changes.reduce<Value>((value, next) => next(value), await this.#open(slots)),
        };
        slots.put(this.#format(result.value), this.#slot.key);
      });
      this.#unsaved = [];
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      result ??= { value: change(this.value) };
      this.#unsaved = changes;
    }
    if (result) this.#loaded.value = result;
  }

  async #load(): Promise<void> {
    const before = this.#loaded.peek();
    let value: Value;
    try {
      value = await database('readwrite', (slots) => this.#open(slots));
      await listUnreadable();
    } catch {
      value = before?.value ?? this.#slot.initial();
    }
    // A change made here meanwhile is the newer one.
    if (this.#loaded.value === before && this.#unsaved.length === 0) this.#loaded.value = { value };
  }

  async #open(slots: IDBObjectStore): Promise<Value> {
    const stored = await storedAt(slots, this.#slot.key);
    try {
      if (stored !== undefined) return readSlot(this.#slot, stored);
    } catch {
      setAside(slots, this.#slot.key, stored);
    }
    return this.#slot.initial();
  }

  #format(value: Value): string {
    const { version } = this.#slot;
    return JSON.stringify({ format: FORMAT, version, data: this.#slot.write(value) });
  }
}
