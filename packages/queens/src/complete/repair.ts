/**
 * A local search, for boards where one early mistake dooms an exact search, as when a corner is full.
 *
 * Each column keeps a queen on one of its open squares. An attacked queen moves to the cheapest square
 * of her column, paying each of its three lines' price for every queen on it. A price rises whenever
 * a line is shared, and slowly falls back, so the queens are driven off the lines that all of them want.
 */
import type { Random } from '@kata/core';
import { itemAt } from '@kata/core/toolkit';
import type { Cell } from '../cell';
import type { Vacancies } from '../solutions/scatter';
import type { Search } from './square-search';

const PRICE_RISE = 0.1;
/** The share of a rise that is left after each sweep of the board. */
const PRICE_MEMORY = 0.99;

/** It ends only with a solution. Every column must have an open square. */
export function* repair(vacancies: Required<Vacancies>, random: Random): Search<Cell[]> {
  const { size, columns, rows, isOpen } = vacancies;
  const openRows = Array.from(columns, (column) => rows.filter((row) => isOpen(row, column)));
  const market = new Market(size);
  const queens = Array.from(columns, (column, index) => {
    const queen = { row: market.cheapest(itemAt(openRows, index), column, random), column };
    market.enter(queen);
    return queen;
  });
  for (;;) {
    let work = 0;
    for (const [index, queen] of queens.entries()) {
      if (!market.isAttacked(queen)) continue;
      const choices = itemAt(openRows, index);
      market.leave(queen);
      queen.row = market.cheapest(choices, queen.column, random);
      market.enter(queen);
      work += choices.length;
    }
    if (work === 0) return queens;
    market.cool();
    yield work + 5 * size;
  }
}

/** The queens on each line, and its price. The rows come first, then each family of diagonals. */
class Market {
  readonly #size: number;
  readonly #queens: Int32Array;
  readonly #prices: Float64Array;

  constructor(size: number) {
    this.#size = size;
    this.#queens = new Int32Array(5 * size);
    this.#prices = new Float64Array(5 * size).fill(1);
  }

  isAttacked(queen: Cell): boolean {
    return this.#linesOf(queen).some((line) => this.#queens[line] !== 1);
  }

  enter(queen: Cell): void {
    for (const line of this.#linesOf(queen)) {
      const others = this.#queens[line] ?? 0;
      this.#queens[line] = others + 1;
      if (others > 0) this.#prices[line] = (this.#prices[line] ?? 0) + PRICE_RISE;
    }
  }

  leave(queen: Cell): void {
    for (const line of this.#linesOf(queen)) this.#queens[line] = (this.#queens[line] ?? 0) - 1;
  }

  /** Ties are drawn by lot. */
  cheapest(rows: Int32Array, column: number, random: Random): number {
    const [, sum, difference] = this.#linesOf({ row: 0, column });
    let best = 0;
    let least = Infinity;
    let ties = 0;
    for (const row of rows) {
      const cost = this.#costOf(row) + this.#costOf(sum + row) + this.#costOf(difference + row);
      if (cost > least) continue;
      ties = cost < least ? 1 : ties + 1;
      least = cost;
      if (ties === 1 || random.int(ties) === 0) best = row;
    }
    return best;
  }

  cool(): void {
    const prices = this.#prices;
    for (let line = 0; line < prices.length; line++) {
      prices[line] = 1 + ((prices[line] ?? 0) - 1) * PRICE_MEMORY;
    }
  }

  #costOf(line: number): number {
    return ((this.#queens[line] ?? 0) + 1) * (this.#prices[line] ?? 0);
  }

  #linesOf({ row, column }: Cell): [number, number, number] {
    return [row, this.#size + row + column, 4 * this.#size + row - column];
  }
}
