import { parseMove, type ChessEvent } from '@kata/chess';
import type { Language, Seat } from '@kata/core';
import { positionAt, type ChessTable } from './chess-table';
import { chessPlayMessages, type Declaration } from './messages';

const bare = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Plays a move in the letters of `language`, a declaration, or a claim with the move that grounds it. */
export function playLine(
  table: ChessTable,
  line: string,
  seat: Seat,
  language: Language,
): readonly ChessEvent[] {
  const move = (text: string): readonly ChessEvent[] =>
    table.play(parseMove(text, positionAt(table), { language }), seat);
  const [word = ''] = line.split(/\s/, 1);
  const rest = line.slice(word.length).trim();
  const action = declarationFor(word);
  if (action && rest === '') return table.play({ action }, speakerOf(table, action, seat));
  if (action !== 'claim-draw') return move(line);
  // As in the Laws, the move stands even if it gives no ground for the claim.
  const events = move(rest);
  return table.match.view(null).drawClaim ? [...events, ...table.play({ action }, seat)] : events;
}

/** Two people share the keyboard, so one may answer the other's offer without waiting for a turn. */
function speakerOf(table: ChessTable, action: Declaration, seat: Seat): Seat {
  const { turn, drawOffer } = table.match.view(null);
  const isAnswer = drawOffer === turn && (action === 'accept-draw' || action === 'decline-draw');
  return isAnswer && !table.isBot(1 - seat) ? 1 - seat : seat;
}

/** A declaration goes by its word in either language, and by its name in a save. */
function declarationFor(word: string): Declaration | undefined {
  const languages = Object.values(chessPlayMessages);
  const actions = Object.keys(chessPlayMessages.en.declarations) as Declaration[];
  return actions.find((action) => {
    const words = languages.map(({ declarations }) => declarations[action][0].replace(/ .*/, ''));
    return [action, ...words].map(bare).includes(bare(word));
  });
}
