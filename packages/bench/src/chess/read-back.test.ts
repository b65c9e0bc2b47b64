import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { formatFen, formatPgn, parsePgn } from '@kata/chess';
import { Chess } from 'chess.js';
import { makeFen } from 'chessops/fen';
import { parsePgn as parseWithChessops, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import kokopu from 'kokopu';
import { describe, expect, test } from 'vitest';

// Debian installs pgn-extract in a folder that is not always on the path.
const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` };
const pgnExtract = (input, ...flags) =>
  spawnSync('pgn-extract', flags, { input, env, encoding: 'utf8' });

/** Each reader gives the final FEN, and all that it kept of the game as text. */
const READERS = {
  'chess.js'(pgn) {
    const game = new Chess();
    game.loadPgn(pgn, { strict: true });
    return [game.fen(), game.pgn()];
  },
  chessops(pgn) {
    const [game, ...others] = parseWithChessops(pgn);
    expect(others).toEqual([]);
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      position.play(parseSan(position, san));
    }
    return [makeFen(position.toSetup()), JSON.stringify([...game.headers, game])];
  },
  kokopu(pgn) {
    const game = kokopu.pgnRead(pgn, 0);
    return [game.finalFEN().replace(/^chess960:/, ''), kokopu.pgnWrite(game)];
  },
  'pgn-extract'(pgn) {
    const { stdout, stderr } = pgnExtract(pgn, '-s', '-F', '-w5000');
    expect(stderr).toBe('');
    return [/\{ "([^"]*)" \}/.exec(stdout)?.[1], stdout];
  },
};

/** A name, a text for Kata to read and write, what must survive, and who lacks the construct. */
const GAMES = [
  ['a mate', '[White "Légal"] 1. f3 e5 2. g4 Qh4#0-1', ['Légal', '0-1']],
  ['an evaluation and a clock', '1. e4 { [%eval 0.17] [%clk 0:03:00] } e5 *', ['0.17', '0:03:00']],
  ['several comments', '{Intro} {More} 1. e4 {Good.} { [%clk 0:03:00] } e5 *', ['More', 'Good.']],
  ['a closing brace', '1. e4 ; a set {x} of moves\ne5 *', ['a set {x', 'of moves']],
  ['a last backslash', '1. e4 ; see C:\\\ne5 {next} *', ['see C:', 'next']],
  ['a long comment', `1. e4 {${'100 % [sure] '.repeat(30)}end} e5 *`, ['end']],
  ['glyphs', '1. e4!± e5 ⇆ 2. Nf3 ( $142 2. d4 exd4 (2... d6) ) Nc6 *', []],
  ['a variation’s comments', '1. e4 ({Or} 1. d4 {solid}) {Then} e5 *', ['solid'], ['chess.js']],
  ['quotes in a tag', '[Event "The \\"Open\\""] 1. e4 *', ['Open'], ['chess.js']],
  ['a tag with a space', '[White ACPL "25"] 1. e4 *', []],
  ['a forfeit', '[Result "+/-"] 1. e4 +/-', ['forfeit', '1-0']],
  ['a double forfeit', '[Result "0-0"] 1. e4 0-0', ['double forfeit']],
  ['a set-up', '[fen "r3k3/1P6/8/8/3Pp3/8/8/4K2R b KQkq d3 0 9"] exd3 b8(Q)+ Ke7 0-0 *', []],
  ['Chess960', '[FEN "rk5r/8/8/8/8/8/8/RK5R w KQkq -"] O-O O-O-O *', [], ['chess.js']],
  ['a null move', '1. e4 (1. d4 <> 2. c4) e5 *', [], ['chess.js']],
];

describe.each(Object.keys(READERS))('%s', (reader) => {
  const isMissing = reader === 'pgn-extract' && pgnExtract('', '--version').error !== undefined;
  const games = GAMES.filter(([, , , lacking = []]) => !lacking.includes(reader));

  test.skipIf(isMissing).each(games)('reads %s as Kata writes it', (_, text, kept) => {
    const [game] = parsePgn(text);
    const [fen, read] = READERS[reader](formatPgn(game));
    expect(fen.split(' ', 3)).toEqual(formatFen(game.finalPosition).split(' ', 3));
    for (const part of kept) expect(read).toContain(part);
  });
});
