import { formatGameFile, parseGameFile } from '@kata/core';
import { describe, expect, test } from 'vitest';
import { formatFen, parsePgn } from '../index';
import { Club, ClubGame, formatClub, formatGamePgn, formatResultPgn } from './index';

const withCode = (code) => expect.objectContaining({ code });
const timeControl = { baseMs: 60_000, incrementMs: 2000 };
const players = [{ name: 'Ada' }, { name: 'Bo' }];
const copyOf = (game, now = 0) => ClubGame.load(parseGameFile(formatGameFile(game.save(now))));

function newClub() {
  const club = new Club();
  club.addPlayer('Ada', { rating: 1703 });
  club.addPlayer('Bo', { rating: 1400 });
  return club;
}

function mated(game) {
  for (const move of ['f3', 'e5', 'g4', 'Qh4']) game.play(move, 0);
  return game;
}

function running(options = {}) {
  const game = ClubGame.start({ players, timeControl, ...options });
  game.startClock(0);
  return game;
}

describe('a rated game', () => {
  test('counts once, whichever copy is handed in and however that copy ended', () => {
    const club = newClub();
    const game = club.startGame('ada', 'bo');
    const copy = copyOf(game);
    expect(club.findGame(copy)).toBeNull();
    expect(club.recordGame(mated(game)).status).toBe('recorded');
    copy.play({ action: 'resign' }, 0, { colour: 'black' });
    const reopened = Club.load(formatClub(club));
    expect(reopened.recordGame(copy)).toMatchObject({
      status: 'already-recorded',
      result: { result: '0-1' },
    });
    expect(reopened.player('Ada')).toMatchObject({ rating: 1552, games: 1 });
  });

  test('is not taken for a rematch with the same moves', () => {
    const club = newClub();
    club.recordGame(mated(club.startGame('Ada', 'Bo')));
    expect(club.recordGame(mated(club.startGame('Ada', 'Bo'))).status).toBe('recorded');
  });

  test('stays taken back', () => {
    const club = newClub();
    const game = mated(club.startGame('Ada', 'Bo'));
    club.recordGame(game);
    club.takeBack(1);
    expect(Club.load(club.save()).recordGame(game)).toEqual({ status: 'taken-back', number: 1 });
  });

  test('follows its players through a change of name, and into retirement', () => {
    const club = newClub();
    const game = club.startGame('Ada', 'Bo');
    club.renamePlayer('Ada', 'Adèle');
    club.addPlayer('Ada');
    club.retirePlayer('Bo');
    expect(club.playersOf(game)).toMatchObject({ white: { name: 'Adèle', rating: 1703 } });
    expect(club.recordGame(mated(game)).result.white).toEqual({
      name: 'Adèle',
      before: 1703,
      after: 1552,
    });
  });

  test('exports as PGN that reads back', () => {
    const club = newClub();
    const game = mated(club.startGame('Ada', 'Bo', { timeControl }));
    club.renamePlayer('Bo', 'Bo "\\" ]');
    club.recordGame(game, { date: '2026-03-31' });
    club.record('Bo "\\" ]', 'Ada', '1/2-1/2');
    const [played, entered] = parsePgn(club.results().map(formatResultPgn).join(''));
    expect(played.tags).toMatchObject({
      Black: 'Bo "\\" ]',
      Date: '2026.03.31',
      WhiteElo: '1703',
      TimeControl: '60+2',
    });
    expect(formatFen(played.finalPosition)).toBe(game.view.fen);
    expect(entered).toMatchObject({ moves: [], result: '1/2-1/2' });
  });

  test('exports as PGN while it is played, and then as the club recorded it', () => {
    const club = newClub();
    const game = club.startGame('Ada', 'Bo', { timeControl });
    club.renamePlayer('Ada', 'Adèle');
    const tagsOf = (options) => [...parsePgn(formatGamePgn(game, options))][0].tags;
    const known = { White: 'Adèle', WhiteElo: '1703', BlackElo: '1400', TimeControl: '60+2' };
    const options = { club, date: '2026-03-31' };
    expect(tagsOf(options)).toMatchObject({ ...known, Date: '2026.03.31', Result: '*' });
    club.recordGame(mated(game), { date: '2026-04-01' });
    expect(formatGamePgn(game, options)).toBe(formatResultPgn(club.result(1)));
    expect(tagsOf(options)).toMatchObject({ ...known, Date: '2026.04.01', Result: '0-1' });
    expect(tagsOf()).toMatchObject({ White: 'Ada', Date: '????.??.??' });
    expect(tagsOf()).not.toHaveProperty('WhiteElo');
    const fen = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';
    expect(formatGamePgn(ClubGame.start({ players, fen }), options)).toContain(`[FEN "${fen}"]`);
  });

  test.each([
    ['not-a-club-game', (_, game) => formatGamePgn(game.save(0))],
    ['invalid-argument', (club, game) => formatGamePgn(game, { club: club.save() })],
    ['club-invalid-date', (_, game) => formatGamePgn(game, { date: 'today' })],
    ['club-game-rated', (club, game) => game.undo(0)],
    ['club-game-unfinished', (club, game) => club.recordGame(game)],
    ['club-game-unrated', (club) => club.recordGame(mated(ClubGame.start({ players })))],
    ['club-unknown-player', (_, game) => new Club().findGame(game)],
    ['not-a-club-game', (club, game) => club.recordGame(game.save(0))],
    [
      'club-game-handicapped',
      (_, game) =>
        ClubGame.load({ ...game.save(0), players: [players[0], { name: 'Bo', bot: 'any' }] }),
    ],
  ])('refuses with %s', (code, call) => {
    const club = newClub();
    expect(() => call(club, club.startGame('Ada', 'Bo'))).toThrow(withCode(code));
  });
});

describe('with a clock', () => {
  test('a move earns the increment; an offer or a refused move does not', () => {
    const game = running();
    game.play({ action: 'offer-draw' }, 1000);
    expect(() => game.play('e5', 2000)).toThrow(withCode('chess-illegal-move'));
    game.play('Cf3', 5000, { language: 'fr' });
    expect(game.remainingMs(6000)).toEqual({ white: 57_000, black: 59_000 });
  });

  test('a fallen flag loses, even if a move comes after it', () => {
    const game = running();
    expect(game.checkFlag(59_999)).toEqual([]);
    expect(game.play('e4', 60_000)).toEqual([
      { type: 'ended', outcome: { winner: 'black', reason: 'timeout' } },
    ]);
    expect([game.history, game.checkFlag(70_000)]).toEqual([[], []]);
  });

  test('a fallen flag draws against a side that could never mate', () => {
    const game = running({ fen: '4k3/8/8/8/8/8/8/Q3K3 w - - 0 1' });
    game.checkFlag(60_000);
    expect(game.view.outcome).toEqual({
      winner: null,
      reason: 'timeout-against-insufficient-material',
    });
  });

  test('nobody can declare a flag fallen', () => {
    expect(running().play({ action: 'flag' }, 1000)).toEqual([]);
  });

  test('the end of the game stops it', () => {
    const game = mated(running());
    expect(game.remainingMs(1e9)).toEqual(game.remainingMs(0));
    expect(() => game.play('a3', 1e9)).toThrow(withCode('game-over'));
  });

  test('no time passes between saving and resuming', () => {
    const game = running();
    game.play('e4', 10_000);
    const resumed = copyOf(game, 15_000);
    resumed.startClock(1e9);
    expect(resumed.remainingMs(1e9 + 1000)).toEqual({ white: 52_000, black: 54_000 });
    expect(resumed.history).toMatchObject([{ san: 'e4' }]);
  });

  test('a flag that fell before the save still decides', () => {
    const resumed = copyOf(running(), 60_000);
    resumed.startClock(0);
    expect(resumed.checkFlag(0)).toMatchObject([{ outcome: { winner: 'black' } }]);
  });

  test('undo and redo hand the clock over', () => {
    const game = running();
    game.play('e4', 1000);
    expect(game.undo(2000)).toEqual({ seat: 0, move: 'e2e4' });
    expect([game.history, game.remainingMs(3000)]).toEqual([[], { white: 60_000, black: 59_000 }]);
    game.redo(3000);
    expect([game.history.length, game.remainingMs(4000)]).toEqual([
      1,
      { white: 60_000, black: 58_000 },
    ]);
  });
});

test('a game with no clock needs no time to be saved or looked at, and one with a clock does', () => {
  const game = ClubGame.start({ players });
  game.startClock();
  expect([game.checkFlag(), game.save().extra]).toEqual([[], {}]);
  expect(() => running().startClock()).toThrow(withCode('invalid-argument'));
});

test('a fallen flag can be taken back', () => {
  const game = running();
  game.checkFlag(60_000);
  expect([game.undo(60_000), game.view.outcome]).toEqual([{ seat: 0, move: 'flag' }, null]);
});
