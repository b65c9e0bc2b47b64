import { doubled } from './doubled';

const NO_PARENT = -1;

/** The states met so far, numbered from 0 (the start), each with the one that it was reached from. */
export class SearchTree<State> {
  readonly #states: State[];
  #parents = new Int32Array(16).fill(NO_PARENT);

  constructor(start: State) {
    this.#states = [start];
  }

  get size(): number {
    return this.#states.length;
  }

  stateAt(node: number): State {
    return this.#states[node] as State;
  }

  /** Adds a node when `node` is `size`; otherwise gives an old one a better route. */
  set(node: number, state: State, parent: number): void {
    if (node === this.#parents.length) this.#parents = doubled(this.#parents);
    this.#states[node] = state;
    this.#parents[node] = parent;
  }

  forgetAfter(node: number): void {
    while (this.#states.length > node + 1) this.#states.pop();
  }

  pathTo(last: number): State[] {
    const path: State[] = [];
    for (let node = last; node !== NO_PARENT; node = this.#parents[node] ?? NO_PARENT) {
      path.push(this.stateAt(node));
    }
    return path.reverse();
  }
}
