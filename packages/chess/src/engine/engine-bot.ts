import type { Bot } from '@kata/core';
import type { Move } from '../board/move';
import type { ChessView } from '../game/rules';
import { parseFen } from '../position/fen';
import type { Position } from '../position/position';
import { bestMove } from './best-move';
import { levelOf, MAX_LEVEL } from './levels';

/** The engine as a player for `Match` and `simulate`. It never resigns, offers or claims a draw. */
export function engineBot(level: number = MAX_LEVEL): Bot<ChessView, Move> {
  levelOf(level);
  return ({ fen, earlierFens, chess960 }, random) => {
    const read = (text: string): Position => parseFen(text, { chess960 });
    const earlierPositions = earlierFens.map(read);
    return bestMove(read(fen), { level, earlierPositions, seed: random.int(2 ** 32) }).move;
  };
}
