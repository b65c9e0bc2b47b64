import { ClubGame, type Club, type Recording } from '@kata/chess/club';
import { KataError } from '@kata/core';
import { GameKeeper, type FileOptions } from '../../play/game-files';
import type { Terminal } from '../../terminal/terminal';
import { updateClub } from '../club/club-file';
import { formatRecording } from '../club/reports';
import { today } from '../club/today';
import type { ChessTable } from './chess-table';
import { chessPlayMessages } from './messages';

export function printRecording(terminal: Terminal, recording: Recording): void {
  terminal.result(
    { type: 'rated', ...recording },
    () => `\n${formatRecording(terminal, recording)}`,
  );
}

/** Rates a finished game. If the club cannot take it now, the game is kept, to be rated on resuming. */
export async function rateGame(
  terminal: Terminal,
  table: ChessTable,
  files: FileOptions,
): Promise<void> {
  // Once loaded, the lock's package ends the process on Ctrl-C unless a later listener is there.
  await import('proper-lockfile');
  terminal.host.onInterrupt(terminal.interrupt.bind(terminal));
  const game = ClubGame.load(table.save());
  const record = (club: Club): Recording => club.recordGame(game, { date: today() });
  try {
    printRecording(terminal, await updateClub(terminal, record, terminal.signal));
  } catch (error) {
    if (error instanceof KataError) terminal.report(error);
    else if (error !== terminal.signal.reason) throw error;
    terminal.warn(chessPlayMessages[terminal.language].notRatedYet);
    await new GameKeeper(terminal, table, files).keep();
  }
}
