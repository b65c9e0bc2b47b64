import { GameTable } from '@kata/core';
import { expect, test } from 'vitest';
import { Club, ClubGame } from '../club';
import { Position } from '../index';
import { engineSeat } from '../messages';
import { bestMove, chessDefinition } from './index';

const PERSON = { name: 'Ada' };
const timeControl = { baseMs: 60_000, incrementMs: 2000 };

function facing(options, now = () => 0) {
  const game = ClubGame.start({ players: [PERSON, engineSeat(3, 'en')], ...options });
  return GameTable.load(chessDefinition, game.save(0), { now });
}

test('the engine’s mistakes come from the game’s seed', async () => {
  for (const seed of [1, 2, 3]) {
    const table = GameTable.start(chessDefinition, {
      players: [engineSeat(1, 'en'), PERSON],
      seed,
    });
    const { move } = bestMove(Position.start(), { level: 1, seed });
    expect(await table.playBot()).toMatchObject([{ move }]);
  }
});

test.each([
  [
    'accepts a draw when it is losing',
    '4k3/8/8/8/8/8/P7/3QK3 w - - 0 1',
    'offer-draw a3',
    'agreement',
  ],
  ['claims a draw when it is losing', '4k3/8/8/8/8/8/P7/3QK3 w - - 99 90', 'Qd2', 'fifty-moves'],
  ['plays on when it is winning', '3qk3/8/8/8/8/8/P7/4K3 w - - 0 90', 'offer-draw a3', undefined],
])('the engine %s', async (_, fen, moves, reason) => {
  const table = facing({ fen });
  for (const move of moves.split(' ')) table.play(move);
  await table.playBot();
  expect(table.match.view(null).outcome?.reason).toBe(reason);
});

test('a hint is a move, even where a draw could be claimed', async () => {
  expect(await facing({ fen: '3qk3/8/8/8/8/8/8/4K3 w - - 120 90' }).hint()).toMatchObject({
    from: 'e1',
  });
});

test('the engine is told its time, and loses if it answers too late', async () => {
  let now = 0;
  const table = facing({ timeControl }, () => now);
  table.play('e4');
  now = 10_000;
  function ask({ view }) {
    expect(view.time).toEqual({ remainingMs: 50_000, incrementMs: 2000 });
    now = 60_000;
    return { from: 'e7', to: 'e5' };
  }
  expect(await table.playBot({ ask })).toEqual([
    { type: 'ended', outcome: { winner: 'white', reason: 'timeout' } },
  ]);
  expect([table.canUndo, table.undo()]).toEqual([false, null]);
});

test('a stopped clock costs nothing, and may be started from an earlier moment', () => {
  let now = 0;
  const table = facing({ timeControl }, () => now);
  table.startClock();
  now = 1000;
  table.stopClock();
  now = 9000;
  table.startClock(7000);
  expect(table.clocks).toEqual([
    { remainingMs: 57_000, isRunning: true },
    { remainingMs: 60_000, isRunning: false },
  ]);
});

test('a rated game has no undo and no hint, and the club rates its file', async () => {
  const club = new Club();
  for (const name of ['Ada', 'Bo']) club.addPlayer(name);
  const table = GameTable.load(chessDefinition, club.startGame('Ada', 'Bo').save(0));
  table.play('e4');
  expect([table.undo(), await table.hint()]).toEqual([null, null]);
  table.play('resign', 0);
  expect(club.recordGame(ClubGame.load(table.save()))).toMatchObject({ result: { result: '0-1' } });
});
