import { ChessGame, formatFen, perft, Position } from '@kata/chess';
import { chessMessages } from '@kata/chess/messages';
import type { Translations } from '@kata/core/messages';
import type { Scene } from '../terminal/scene';
import { drawBoard } from './play/board';

/** Légal's mate, in which White gives up the queen. */
const MOVES = 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7 Ke7 Nd5'.split(' ');
const DEPTH = 4;

const WORDS: Translations<{ title: string; openings(count: string): string }> = {
  en: {
    title: 'Chess: Légal’s mate',
    openings: (count) => `A game can open in ${count} ways with two moves a side.`,
  },
  fr: {
    title: 'Échecs : le mat de Légal',
    openings: (count) => `Une partie peut s’ouvrir de ${count} façons en deux coups par camp.`,
  },
};

export const scene: Scene = (terminal) => {
  const { language } = terminal;
  const words = chessMessages[language];
  const game = new ChessGame();
  const moves = MOVES.map((text) => game.play(text).san);
  const score = moves.map((san, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}.` : '') + words.san(san));
  const openings = perft(Position.start(), DEPTH);
  const lines = [
    drawBoard(game.position, { language, lastMove: game.history.at(-1)?.move }),
    score.join(' '),
    `${words.status(game.status)}.`,
    WORDS[language].openings(terminal.number(openings)),
  ];
  return {
    title: WORDS[language].title,
    text: lines.join('\n'),
    next: 'kata chess play',
    data: { moves, fen: formatFen(game.position), outcome: game.outcome, openings },
  };
};
