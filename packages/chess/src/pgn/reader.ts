/**
 * Decides where each game starts and ends, and hands its tokens to a builder. A game is given out
 * once the next one starts, because comments may still follow its result.
 */
import type { KataError } from '@kata/core';
import { excerpt } from '@kata/core/toolkit';
import { Board } from '../board/board';
import type { PieceLetters } from '../notation/letters';
import { readMoveText, type MoveText } from '../notation/move-text';
import { nagOf } from './annotations';
import { pgnError } from './errors';
import { GameBuilder, tooLarge } from './game-builder';
import { LIMITS, RESULTS, type FaultyPgnGame, type PgnGame } from './pgn-game';
import type { GameResult } from './result';
import { Scanner, type Token } from './scanner';

type Game = PgnGame | FaultyPgnGame;

/** How far the game in hand has got. `between` follows a result and a blank line. */
type Stage = 'tags' | 'moves' | 'result' | 'between';

/** Marks that belong to the move before, and say nothing that the position does not. */
const NEEDLESS = /^(e\.?p\.?)?[+#]*$/;
const SUFFIX = /[!?]{1,2}$/;

const PLAIN_MOVE = /^[A-Za-z][\w-]*\+?$/;
const MOVE_NUMBER = /^\d+\.+$/;

/**
 * Games repeat a few thousand words, so each is read once in each language, and is then known by its
 * key with no string made: as the move that it describes, or else as a move number or not.
 */
const meanings: Partial<Record<PieceLetters, Map<number, MoveText | boolean | null>>> = {};
const MAX_MEANINGS = 50_000;

function resultIn(word: string): GameResult | undefined {
  const plain = word.replace(/½/g, '1/2').replace(/[–:]/, '-');
  return RESULTS.find((result) => result === plain || result === `${plain}-${plain}`);
}

export class PgnReader {
  readonly scanner = new Scanner();
  readonly #board = new Board();
  readonly #language: PieceLetters;
  #game: GameBuilder | null = null;
  #stage: Stage = 'between';
  #startOffset = 0;
  /** Of variations, counted here so that the end of a faulty game is still found. */
  #depth = 0;
  #firstTag = '';
  /** Comments that come before the next game's first token. */
  #preamble: string[] = [];
  #finished: Game | null = null;

  constructor(language: PieceLetters) {
    this.#language = language;
  }

  /** The games that the text so far completes. */
  *games(): Generator<Game, void, undefined> {
    const { scanner } = this;
    for (let token = scanner.next(); token !== 'none'; token = scanner.next()) {
      this.#accept(token);
      if (this.#stage === 'moves') scanner.skim(this.#takeWord);
      if (this.#finished) yield this.#finished;
      this.#finished = null;
    }
    const last = this.#game;
    if (!last || !scanner.isEnded) return;
    if (this.#stage === 'moves' && this.#isTooLong())
      last.fail(tooLarge(scanner.line, 'characters'));
    this.#handPreambleTo(last);
    yield last.finish();
  }

  #isTooLong(): boolean {
    return this.scanner.offset - this.#startOffset > LIMITS.characters;
  }

  /** Anything but a move number or a legal move is left for `#accept`. */
  readonly #takeWord = (key: number, text: string, start: number, end: number): boolean => {
    const known = (meanings[this.#language] ??= new Map<number, MoveText | boolean | null>());
    let meaning = known.get(key);
    if (meaning === undefined) {
      const word = text.slice(start, end);
      meaning = PLAIN_MOVE.test(word) ? readMoveText(word, this.#language) : MOVE_NUMBER.test(word);
      if (known.size < MAX_MEANINGS) known.set(key, meaning);
    }
    return !!meaning && (meaning === true || !!this.#game?.tryMove(meaning));
  };

  #accept(token: Token): void {
    const { scanner } = this;
    if (this.#stage === 'result' && scanner.gap > 1) this.#stage = 'between';
    const isPreamble = token === 'comment' && this.#stage === 'between';
    if (isPreamble && !this.#isTooLong()) {
      this.#preamble.push(scanner.value);
      return;
    }
    const game =
      this.#game && !this.#startsGame(token, this.#game) ? this.#game : this.#startGame();
    try {
      if (isPreamble || this.#isTooLong()) throw tooLarge(scanner.line, 'characters');
      this.#add(token, game);
    } catch (error) {
      game.fail(error);
      if ((error as KataError).code === 'pgn-too-large') this.#abandon();
    }
  }

  #startsGame(token: Token, game: GameBuilder): boolean {
    const { tagName, value, gap } = this.scanner;
    if (this.#stage === 'between') return true;
    if (this.#stage === 'result') {
      const isEcho = token === 'word' && resultIn(value) === game.result;
      return token !== 'comment' && !(gap === 0 && (isEcho || token === 'number'));
    }
    if (this.#stage === 'tags') {
      // A game with no moves and no result ends where its tags start again.
      const isAgain = token === 'tag' && (gap > 1 || tagName === this.#firstTag);
      return isAgain && Object.hasOwn(game.tags, tagName);
    }
    if (token === 'tag' || (token === 'bad-tag' && gap > 1)) return true;
    const isRestart = gap > 1 && token === 'number' && value === '1' && this.#depth === 0;
    return isRestart && game.moves.length > 1;
  }

  #startGame(): GameBuilder {
    this.#finished = this.#game?.finish() ?? null;
    const game = new GameBuilder(this.scanner.line, this.#board, this.#language);
    this.#handPreambleTo(game);
    this.#game = game;
    this.#stage = 'tags';
    this.#startOffset = this.scanner.offset;
    this.#depth = 0;
    this.#firstTag = '';
    return game;
  }

  #handPreambleTo(game: GameBuilder): void {
    for (const comment of this.#preamble.splice(0)) game.addComment(comment);
  }

  /** Gives up on a game whose end cannot be found by reading it. */
  #abandon(): void {
    this.scanner.seekTag();
    this.#stage = 'between';
  }

  #add(token: Token, game: GameBuilder): void {
    const { value, line, tagName, gap } = this.scanner;
    if (token === 'tag') {
      this.#firstTag ||= tagName;
      game.addTag(tagName, value, line);
    } else if (token === 'comment') {
      if (!game.error) game.addComment(value);
    } else if (token === 'bad-tag') {
      if (!game.error) game.fail(pgnError('pgn-invalid-tag', { line, text: excerpt(value) }));
    } else if (token === 'open-comment' || token === 'too-long') {
      game.fail(
        token === 'too-long'
          ? tooLarge(line, 'characters')
          : pgnError('pgn-open-comment', { line }),
      );
      this.#abandon();
    } else if (this.#stage !== 'result' && (token === 'word' || gap > 0)) {
      this.#stage = 'moves';
      if (value === '(' || value === ')') this.#addBracket(value === '(', line, game);
      else if (token === 'word') this.#addWord(value, line, game);
    }
  }

  #addBracket(isOpening: boolean, line: number, game: GameBuilder): void {
    this.#depth = Math.max(0, this.#depth + (isOpening ? 1 : -1));
    if (game.error) return;
    if (isOpening) game.openVariation(line);
    else game.closeVariation(line);
  }

  #addWord(word: string, line: number, game: GameBuilder): void {
    // Forfeits have markers of their own, such as `0-0` and `+/-`, which the tag repeats.
    const result = resultIn(word) ?? (word === game.tags.Result ? '*' : null);
    if (result && this.#depth === 0) {
      game.result = result;
      this.#stage = 'result';
    }
    if (result || game.error || NEEDLESS.test(word)) return;
    const nag = nagOf(word);
    if (nag === undefined) game.addMove(word, line);
    const glyph = nag ?? nagOf(SUFFIX.exec(word)?.[0] ?? '');
    if (glyph !== undefined) game.addNag(glyph);
  }
}
