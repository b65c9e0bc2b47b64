import { formatSan, type ChessEvent, type ChessMove, type ChessView } from '@kata/chess';
import { formatClockTime } from '@kata/chess/club';
import { chessMessages, engineMessages } from '@kata/chess/messages';
import type { Language } from '@kata/core';
import { seatNames } from '@kata/core/messages';
import { itemAt } from '@kata/core/toolkit';
import type { Stage } from '../../play/stage';
import { paint } from '../../terminal/style';
import { formatTable } from '../../terminal/table';
import type { Terminal } from '../../terminal/terminal';
import { drawBoard } from './board';
import { positionAt, type ChessTable } from './chess-table';
import { chessPlayMessages } from './messages';
import { playLine } from './typed-line';

const NOTATION = {
  en: { examples: 'e4, Nf3, exd5, O-O, e8=Q, g1f3', letters: 'K Q R B N' },
  fr: { examples: 'e4, Cf3, exd5, O-O, e8=D, g1f3', letters: 'R D T F C' },
};
const MOVE_ERRORS = ['chess-illegal-move', 'chess-ambiguous-move', 'chess-unreadable-move'];

/** `letters` is the language of the pieces' letters, on the board and in moves. */
export function chessStage(
  terminal: Terminal,
  table: ChessTable,
  letters: Language,
): Stage<ChessMove, ChessView, ChessEvent> {
  const { language } = terminal;
  const words = chessMessages[language];
  const { moveHelp, declarations } = chessPlayMessages[language];
  return {
    table,
    names: seatNames(table.players, language),
    moveHelp: `${moveHelp(NOTATION[letters])}\n${formatTable(Object.values(declarations))}`,
    thinking: engineMessages[language].thinking,
    show: (view) => showGame(table, view, language, letters),
    tell(events, print) {
      // The status under the board tells of an offer, and of the end.
      for (const event of events) {
        if (event.type === 'draw-declined') print(words.event(event));
        if (event.type !== 'moved') continue;
        print(words.played(event.colour, chessMessages[letters].san(event.san)));
      }
    },
    play: (line, seat) => playLine(table, line, seat, letters),
    formatHint: (move) =>
      'action' in move ? move.action : formatSan(move, positionAt(table), { language: letters }),
    dataOf(view) {
      const [white, black] = table.clocks.map(({ remainingMs }) => remainingMs);
      return { ...view, remainingMs: white === undefined ? null : { white, black } };
    },
    explain(error) {
      const reason = terminal.explain(error);
      return MOVE_ERRORS.includes(error.code) ? `${words.illegalMove}. ${reason}` : reason;
    },
  };
}

/** A player who gave no name is called after their colour. */
const nameBeside = (colour: string, name: string): string => (name === colour ? '' : name);

function showGame(
  table: ChessTable,
  view: ChessView,
  language: Language,
  letters: Language,
): string {
  const words = chessMessages[language];
  const times = table.clocks.map(({ remainingMs }) => formatClockTime(remainingMs));
  const sides = [words.colours.white, words.colours.black].map((colour, seat) => [
    colour,
    nameBeside(colour, itemAt(table.players, seat).name),
    times[seat] ?? '',
  ]);
  const bottom = table.isBot(0) && !table.isBot(1) ? 'black' : 'white';
  const lastMove = view.lastMove?.move;
  const board = drawBoard(positionAt(table), { language: letters, bottom, lastMove });
  const facts = sides.filter(([, ...known]) => known.some(Boolean));
  return [board, formatTable(facts), paint('bold', words.status(view))].filter(Boolean).join('\n');
}
