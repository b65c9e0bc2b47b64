/**
 * An exhaustive search for short mates. The main search skips quiet moves and assumes that moving
 * beats passing, which is just what a composed problem turns on. This one skips nothing, and is
 * quick because it evaluates nothing and tries only checks for the last move.
 */
import type { Budget, Work } from '@kata/core/toolkit';
import { MAX_MOVES, NULL_MOVE } from '../../board/codes';
import { countMoves, generateMoves } from '../../board/generate-moves';
import type { Path } from './path';
import { mayCheck } from './tactics';

/** In moves. Each one more would cost about forty times as much. */
export const LONGEST_PROOF = 3;

export class MateProver {
  readonly #path: Path;
  readonly #budget: Budget;
  readonly #moves = new Int32Array(MAX_MOVES * LONGEST_PROOF * 2);
  /** The last defence that held at each ply, which is tried first. */
  readonly #defences = new Int32Array(LONGEST_PROOF * 2);

  constructor(path: Path, budget: Budget) {
    this.#path = path;
    this.#budget = budget;
  }

  /**
   * The line of a mate within `length` moves, against the longest defence. It is empty if there is
   * none, and may be empty or cut short if the budget runs out.
   */
  *prove(length: number, candidates: Iterable<number>): Work<void, number[]> {
    for (const move of candidates) {
      if (this.#forcesMate(move, length)) return [move, ...(yield* this.#sequel(move, length - 1))];
      if (this.#path.ply === 0 && length > 2) yield;
    }
    return [];
  }

  *#sequel(move: number, length: number): Work<void, number[]> {
    if (length === 0) return [];
    const path = this.#path;
    path.make(move);
    const defences = this.#list();
    const isStubborn = (defence: number): boolean => this.#holds(defence, length - 1);
    const defence = (length > 1 ? defences.find(isStubborn) : undefined) ?? defences[0] ?? 0;
    path.make(defence);
    const rest = yield* this.prove(length, this.#list());
    path.unmake();
    path.unmake();
    return [defence, ...rest];
  }

  #forcesMate(move: number, length: number): boolean {
    const path = this.#path;
    if (length === 1 && !mayCheck(path.board, move)) return false;
    if (!this.#budget.spend(1)) return false;
    path.make(move);
    const isOver = countMoves(path.board) === 0;
    const isWon = isOver ? path.isCheck : length > 1 && !this.#canDefend(length - 1);
    path.unmake();
    return isWon;
  }

  #canDefend(length: number): boolean {
    const { ply, isDrawn } = this.#path;
    if (isDrawn) return true;
    const defences = this.#list();
    const usual = this.#defences[ply] ?? NULL_MOVE;
    if (defences.includes(usual) && this.#holds(usual, length)) return true;
    const found = defences.find((move) => move !== usual && this.#holds(move, length));
    if (found !== undefined) this.#defences[ply] = found;
    return found !== undefined;
  }

  /** Whether a defence escapes every mate within `length` moves. */
  #holds(defence: number, length: number): boolean {
    const path = this.#path;
    if (!this.#budget.spend(1)) return true;
    path.make(defence);
    const isOver = path.isDrawn && !path.mayPlayOn;
    const holds = isOver || !this.#list().some((move) => this.#forcesMate(move, length));
    path.unmake();
    return holds;
  }

  #list(): Int32Array {
    const start = this.#path.ply * MAX_MOVES;
    return this.#moves.subarray(start, generateMoves(this.#path.board, this.#moves, start));
  }
}
