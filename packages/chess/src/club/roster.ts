import { checkSize, excerpt } from '@kata/core/toolkit';
import { MAX_PLAYERS, type PlayerEntry } from './document';
import { clubError } from './errors';
import { checkName, nameKey, similarNames } from './names';

/** The club's players, found by name or by id. No two share either. */
export class Roster {
  readonly #byId = new Map<string, PlayerEntry>();
  readonly #byName = new Map<string, PlayerEntry>();

  /** In the order of joining. */
  get entries(): PlayerEntry[] {
    return [...this.#byId.values()];
  }

  has(name: string): boolean {
    return this.#byName.has(nameKey(name));
  }

  named(typed: string): PlayerEntry {
    const name = checkName(typed);
    const entry = this.#byName.get(nameKey(name));
    if (entry) return entry;
    const names = this.entries.map((other) => other.name);
    throw clubError('club-unknown-player', {
      name: excerpt(name),
      similar: similarNames(name, names),
    });
  }

  withId(id: string): PlayerEntry {
    const entry = this.#byId.get(id);
    if (!entry) throw clubError('club-unknown-player', { name: excerpt(id), similar: [] });
    return entry;
  }

  /** The name itself, unless a player who has since been renamed joined under it. */
  newId(name: string): string {
    let id = name;
    for (let count = 2; this.#byId.has(id); count++) id = `${name} #${count}`;
    return id;
  }

  add(entry: PlayerEntry): void {
    checkSize(this.#byId.size + 1, 'players', MAX_PLAYERS);
    if (this.#byId.has(entry.id)) throw clubError('club-repeated-id', { id: excerpt(entry.id) });
    this.put(entry);
  }

  remove({ id, name }: PlayerEntry): void {
    this.#byId.delete(id);
    this.#byName.delete(nameKey(name));
  }

  /** Stores an entry in the place of the one with its id. */
  put(entry: PlayerEntry): void {
    const key = nameKey(entry.name);
    const holder = this.#byName.get(key);
    if (holder && holder.id !== entry.id) throw clubError('club-name-taken', { name: holder.name });
    const former = this.#byId.get(entry.id);
    if (former) this.#byName.delete(nameKey(former.name));
    this.#byName.set(key, Object.freeze(entry));
    this.#byId.set(entry.id, entry);
  }
}
