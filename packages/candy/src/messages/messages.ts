import type { Translations } from '@kata/core/messages';
import type { Candy } from '../board/piece';
import type { CandyBotName } from '../bots/bots';
import type { CandyEvent } from '../game/events';
import { check } from '../game/shapes';
import type { CandySquare, CandyView } from '../game/view';
import type { CandyGoalProgress } from '../levels/goals';
import type { CandyLevel } from '../levels/level';
import type { CandyBooster } from '../levels/settings';
import { en } from './english';
import { fr } from './french';

/** What a player reads, in one language. */
export interface CandyMessages {
  readonly labels: Readonly<
    Record<'level' | 'score' | 'movesLeft' | 'goals' | 'stars' | 'boosters', string>
  >;
  /** The names of colours 0 to 5. */
  readonly colours: readonly string[];
  readonly boosters: Readonly<Record<CandyBooster, string>>;
  readonly bots: Readonly<Record<CandyBotName, string>>;
  /** The name of one of `candyLevels` is translated; any other is given as it stands. */
  levelName(level: Pick<CandyLevel, 'name'>): string;
  /** As in `red candy with row stripes`. */
  candy(candy: Candy): string;
  /** All that a cell holds, for a screen reader. */
  square(square: CandySquare | null): string;
  /** As in `Collect red: 12/30`. */
  goal(goal: CandyGoalProgress): string;
  /** A sentence, or `null` for an event that is better shown than told, such as a fall. */
  event(event: CandyEvent): string | null;
  /** How a game ended, or `null` while it goes on. */
  outcome(view: Pick<CandyView, 'status' | 'score' | 'stars'>): string | null;
}

const checking = (words: CandyMessages): CandyMessages => ({
  ...words,
  levelName: (level) => words.levelName(check(level, 'level')),
  candy: (candy) => words.candy(check(candy, 'candy')),
  square: (square) => words.square(check(square, 'square')),
  goal: (goal) => words.goal(check(goal, 'goal')),
  event: (event) => words.event(check(event, 'event')),
  outcome: (view) => words.outcome(check(view, 'outcome')),
});

/** The words of the game, for any front end. */
export const candyMessages: Translations<CandyMessages> = {
  en: /* @__PURE__ */ checking(en),
  fr: /* @__PURE__ */ checking(fr),
};
