import type { Move, PgnMove, Position } from '@kata/chess';

/** A place in a game's tree: the start, or the position after a move. */
export interface Ply {
  readonly position: Position;
  readonly move: Move | null;
  readonly source: MoveSource | null;
  readonly previous: Ply | null;
  next: Ply | null;
  /** The line goes on with a null move, after which there is no position to show. */
  isCutShort?: boolean;
  /** The first ply of each line that could be played instead of this one. */
  readonly variations: readonly Ply[];
}

/** A move of a PGN game, or of a game's history. */
type MoveSource = Pick<PgnMove, 'move' | 'san'> & Partial<PgnMove>;

/** The start of a game's tree. */
export function growPlies(position: Position, moves: readonly MoveSource[]): Ply {
  const start: Ply = {
    position,
    move: null,
    source: null,
    previous: null,
    next: null,
    variations: [],
  };
  start.next = growLine(start, moves);
  return start;
}

function growLine(parent: Ply, moves: readonly MoveSource[]): Ply | null {
  let first: Ply | null = null;
  let previous = parent;
  for (const source of moves) {
    const { move, variations: lines = [] } = source;
    if (!move) {
      previous.isCutShort = true;
      break;
    }
    const variations = lines.flatMap((line) => growLine(previous, line) ?? []);
    const position = previous.position.play(move);
    const ply: Ply = { position, move, source, previous, next: null, variations };
    if (first) previous.next = ply;
    first ??= ply;
    previous = ply;
  }
  return first;
}

/** A ply and those that follow it in its line. */
export function lineFrom(first: Ply | null): Ply[] {
  const line = [];
  for (let ply = first; ply; ply = ply.next) line.push(ply);
  return line;
}

/** The moves that lead from the start to a ply. */
export function movesTo(last: Ply): Move[] {
  const moves = [];
  for (let ply: Ply | null = last; ply?.move; ply = ply.previous) moves.push(ply.move);
  return moves.reverse();
}

export const endOfLine = (ply: Ply): Ply => lineFrom(ply).at(-1) ?? ply;

export const isWhites = (ply: Ply): boolean => ply.position.turn === 'black';

/** `12.` for White's move, `12…` for Black's. */
export const numberOf = (ply: Ply): string =>
  `${ply.previous?.position.moveNumber ?? ''}${isWhites(ply) ? '.' : '…'}`;

const GLYPHS = ['', '!', '?', '!!', '??', '!?', '?!'];

/** In English SAN, with any mark of praise or blame. */
export const textOf = ({ source }: Ply): string =>
  (source?.san ?? '') + (source?.nags ?? []).map((nag) => GLYPHS[nag] ?? '').join('');
