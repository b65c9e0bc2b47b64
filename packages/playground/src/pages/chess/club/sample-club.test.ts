import { Club, formatClub } from '@kata/chess/club';
import { expect, test } from 'vitest';
import { deletePlayer, isDeletable, isVisitors, sampleClub } from './sample-club';

test('each sample can be deleted, renamed or not, with its made-up results', () => {
  const club = sampleClub();
  club.renamePlayer('Bo (demo)', 'Bo');
  for (const { name } of club.players()) deletePlayer(club, name);
  const reopened = Club.load(formatClub(club));
  expect([reopened.players(), reopened.results()]).toEqual([[], []]);
});

test('a game that was really played keeps its players, and all their results', () => {
  const club = sampleClub();
  const game = club.startGame('Ada (demo)', 'Bo (demo)');
  game.play({ action: 'resign' }, 0);
  club.recordGame(game);
  const before = formatClub(club);
  expect(isDeletable(club, 'Ada (demo)')).toBe(false);
  expect(() => deletePlayer(club, 'Ada (demo)')).toThrow('has rated games');
  expect(formatClub(club)).toBe(before);
});

test('a club is the visitor’s once it differs from the sample and has a player', () => {
  const club = sampleClub();
  expect([isVisitors(club), isVisitors(new Club())]).toEqual([false, false]);
  club.addPlayer('Zoé');
  expect(isVisitors(club)).toBe(true);
});
