import { checkInteger } from '@kata/core/toolkit';
import { parseFen } from './fen';
import type { Position } from './position';

/** The ten ways to put two knights on five squares, in the order that the numbering takes them. */
const KNIGHTS_AND_ROOKS = 'nnrkr nrnkr nrknr nrkrn rnnkr rnknr rnkrn rknnr rknrn rkrnn';

/** A Chess960 start position by Scharnagl's number, from 0 to 959. Number 518 has the usual array. */
export function chess960Position(number: number): Position {
  checkInteger(number, 'number', { min: 0, max: 959 });
  const scheme = Math.floor(number / 96) * 6;
  const row = Array.from(KNIGHTS_AND_ROOKS.slice(scheme, scheme + 5));
  row.splice((number >> 4) % 6, 0, 'q');
  const bishops = [(number & 3) * 2 + 1, ((number >> 2) & 3) * 2].sort();
  for (const file of bishops) row.splice(file, 0, 'b');
  const black = row.join('');
  const fen = `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`;
  return parseFen(fen, { chess960: true });
}
