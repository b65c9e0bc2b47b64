/** What a level asks for: points, candies of one colour, or all of its jelly. */
export type CandyGoal =
  | { readonly type: 'score'; readonly target: number }
  | { readonly type: 'collect'; readonly colour: number; readonly target: number }
  | { readonly type: 'jelly' };

/** A goal during play. For jelly, both figures count layers. */
export type CandyGoalProgress = CandyGoal & {
  readonly target: number;
  /** 0 once the goal is met. */
  readonly remaining: number;
};

/** What has just been won towards the goals. */
export interface Gains {
  readonly points?: number;
  /** One for each candy cleared. */
  readonly colours?: readonly (number | null)[];
  readonly jelly?: number;
}

export function advanceGoals(
  goals: readonly CandyGoalProgress[],
  gains: Gains,
): CandyGoalProgress[] {
  return goals.map((goal) => {
    const gained = Math.min(gainFor(goal, gains), goal.remaining);
    return gained === 0 ? goal : { ...goal, remaining: goal.remaining - gained };
  });
}

function gainFor(goal: CandyGoal, { points = 0, colours = [], jelly = 0 }: Gains): number {
  if (goal.type === 'collect') return colours.filter((colour) => colour === goal.colour).length;
  return goal.type === 'score' ? points : jelly;
}

/** A game with no goals cannot be won. */
export const areMet = (goals: readonly CandyGoalProgress[]): boolean =>
  goals.length > 0 && goals.every((goal) => goal.remaining === 0);
