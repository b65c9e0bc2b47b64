import type { Translations } from '@kata/core/messages';
import { KINDS, type Colour, type Piece, type PieceKind } from '../board/piece';
import type { DrawClaim, DrawReason, Outcome } from '../game/outcome';
import type { ChessEvent } from '../game/rules';
import type { ChessStatus } from '../game/state';
import { LETTERS } from '../notation/letters';

/** What a player reads during a game of chess. */
export interface ChessMessages {
  /** The sides, as in a heading: `White`, `Blancs`. */
  readonly colours: Readonly<Record<Colour, string>>;
  readonly kinds: Readonly<Record<PieceKind, string>>;
  /** Each kind's capital letter. */
  readonly letters: Readonly<Record<PieceKind, string>>;
  readonly check: string;
  /** The heading for a refused move. `explainError` gives the reason. */
  readonly illegalMove: string;
  /** `white queen`, `dame blanche`. */
  piece(piece: Piece): string;
  /** English SAN, as in a game's history, with this language's letters. */
  san(san: string): string;
  /** A move as it is told, with `san` in whatever letters it is given. */
  played(colour: Colour, san: string): string;
  toPlay(colour: Colour): string;
  drawOffer(colour: Colour): string;
  drawClaim(claim: DrawClaim): string;
  outcome(outcome: Outcome): string;
  /** One line: the outcome, or who is to play with any check, offer or possible claim. */
  status(status: ChessStatus): string;
  event(event: ChessEvent): string;
}

function byKind(letters: string): Record<PieceKind, string> {
  const entries = KINDS.map((kind, index) => [kind, letters.charAt(index + 1)]);
  return Object.fromEntries(entries) as Record<PieceKind, string>;
}

function describeStatus(words: ChessMessages, status: ChessStatus): string {
  const { turn, isCheck, drawOffer, drawClaim, outcome } = status;
  if (outcome) return words.outcome(outcome);
  const parts = [
    isCheck && words.check,
    words.toPlay(turn),
    drawOffer && words.drawOffer(drawOffer),
    drawClaim && words.drawClaim(drawClaim),
  ];
  return parts.filter(Boolean).join('. ');
}

const ENGLISH_DRAWS: Record<DrawReason, string> = {
  stalemate: 'stalemate',
  'insufficient-material': 'insufficient material',
  'threefold-repetition': 'threefold repetition',
  'fivefold-repetition': 'fivefold repetition',
  'fifty-moves': 'the fifty-move rule',
  'seventy-five-moves': 'the seventy-five-move rule',
  agreement: 'agreement',
  'resignation-against-insufficient-material': 'resignation against insufficient material',
  'timeout-against-insufficient-material': 'timeout against insufficient material',
};

const en: ChessMessages = {
  colours: { white: 'White', black: 'Black' },
  kinds: {
    pawn: 'pawn',
    knight: 'knight',
    bishop: 'bishop',
    rook: 'rook',
    queen: 'queen',
    king: 'king',
  },
  letters: /* @__PURE__ */ byKind(LETTERS.en),
  check: 'Check',
  illegalMove: 'Illegal move',
  piece: ({ colour, kind }) => `${colour} ${kind}`,
  san: (san) => san,
  played: (colour, san) => `${en.colours[colour]} plays ${san}`,
  toPlay: (colour) => `${en.colours[colour]} to play`,
  drawOffer: (colour) => `${en.colours[colour]} offers a draw`,
  drawClaim: (claim) => `A draw can be claimed by ${ENGLISH_DRAWS[claim]}`,
  outcome({ winner, reason }) {
    if (winner === null) return `Draw by ${ENGLISH_DRAWS[reason]}`;
    const wins = `${en.colours[winner]} wins`;
    if (reason === 'checkmate') return `Checkmate. ${wins}`;
    return reason === 'timeout' ? `${wins} on time` : `${wins} by resignation`;
  },
  status: (status) => describeStatus(en, status),
  event(event) {
    if (event.type === 'ended') return en.outcome(event.outcome);
    if (event.type === 'moved') return en.played(event.colour, event.san);
    if (event.type === 'draw-offered') return en.drawOffer(event.colour);
    return `${en.colours[event.colour]} declines the draw`;
  },
};

const FRENCH_DRAWS: Record<DrawReason, string> = {
  stalemate: 'par pat',
  'insufficient-material': 'par manque de matériel',
  'threefold-repetition': 'par triple répétition',
  'fivefold-repetition': 'par quintuple répétition',
  'fifty-moves': 'par la règle des cinquante coups',
  'seventy-five-moves': 'par la règle des soixante-quinze coups',
  agreement: 'par accord mutuel',
  'resignation-against-insufficient-material':
    'par abandon, l’adversaire n’ayant pas de quoi mater',
  'timeout-against-insufficient-material': 'au temps, l’adversaire n’ayant pas de quoi mater',
};

const SIDES = { white: 'blancs', black: 'noirs' };

export const isFeminine = (kind: PieceKind | null): boolean =>
  kind === null || kind === 'rook' || kind === 'queen';

export function frenchColour(colour: Colour, kind: PieceKind | null): string {
  if (colour === 'white') return isFeminine(kind) ? 'blanche' : 'blanc';
  return isFeminine(kind) ? 'noire' : 'noir';
}

const fr: ChessMessages = {
  colours: { white: 'Blancs', black: 'Noirs' },
  kinds: {
    pawn: 'pion',
    knight: 'cavalier',
    bishop: 'fou',
    rook: 'tour',
    queen: 'dame',
    king: 'roi',
  },
  letters: /* @__PURE__ */ byKind(LETTERS.fr),
  check: 'Échec',
  illegalMove: 'Coup illégal',
  piece: ({ colour, kind }) => `${fr.kinds[kind]} ${frenchColour(colour, kind)}`,
  san: (san) => san.replace(/[NBRQK]/g, (letter) => LETTERS.fr.charAt(LETTERS.en.indexOf(letter))),
  played: (colour, san) => `Les ${SIDES[colour]} jouent ${san}`,
  toPlay: (colour) => `Aux ${SIDES[colour]} à jouer`,
  drawOffer: (colour) => `Les ${SIDES[colour]} proposent la nulle`,
  drawClaim: (claim) => `La nulle peut être réclamée ${FRENCH_DRAWS[claim]}`,
  outcome({ winner, reason }) {
    if (winner === null) return `Partie nulle ${FRENCH_DRAWS[reason]}`;
    const wins = `Les ${SIDES[winner]} gagnent`;
    if (reason === 'checkmate') return `Échec et mat. ${wins}`;
    return reason === 'timeout' ? `${wins} au temps` : `${wins} par abandon`;
  },
  status: (status) => describeStatus(fr, status),
  event(event) {
    if (event.type === 'ended') return fr.outcome(event.outcome);
    if (event.type === 'moved') return fr.played(event.colour, fr.san(event.san));
    if (event.type === 'draw-offered') return fr.drawOffer(event.colour);
    return `Les ${SIDES[event.colour]} refusent la nulle`;
  },
};

/** Labels and one-line sentences, with no full stop at the end, in English and French. */
export const chessMessages: Translations<ChessMessages> = { en, fr };
