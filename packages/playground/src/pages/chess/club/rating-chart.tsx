import type { VNode } from 'preact';
import { useWords } from '../words/messages';

const PLOT = { left: 38, right: 312, top: 10, bottom: 90 };
/** The scale ends on multiples of this. */
const STEP = 50;
const MAX_DOTS = 30;

/** A player's rating at the start, and after each game. */
export function RatingChart({ ratings }: { ratings: readonly number[] }): VNode {
  const { page, club } = useWords();
  const lowest = ratings.reduce((one, other) => Math.min(one, other));
  const highest = ratings.reduce((one, other) => Math.max(one, other));
  const floor = Math.max(0, Math.ceil(lowest / STEP) - 1) * STEP;
  const ceiling = (Math.floor(highest / STEP) + 1) * STEP;
  const { left, right, top, bottom } = PLOT;
  const x = (game: number): number =>
    left + ((right - left) * game) / Math.max(1, ratings.length - 1);
  const y = (rating: number): number =>
    bottom - ((bottom - top) * (rating - floor)) / (ceiling - floor);
  const line = ratings.map((rating, game) => `${x(game).toFixed(1)} ${y(rating).toFixed(1)}`);
  const change = club.change({ before: ratings[0] ?? 0, after: ratings.at(-1) ?? 0 });

  return (
    <svg
      class="chess-chart"
      viewBox="0 0 320 110"
      role="img"
      aria-label={`${club.labels.history}, ${change}`}
    >
      {[floor, (floor + ceiling) / 2, ceiling].map((rating) => (
        <g key={rating}>
          <path class="chess-rule" d={`M${left} ${y(rating)}H${right}`} />
          <text x={left - 7} y={y(rating) + 3.5} text-anchor="end">
            {rating}
          </text>
        </g>
      ))}
      <path class="chess-area" d={`M${line.join(' ')}V${bottom}H${left}z`} />
      <path class="chess-curve" d={`M${line.join(' ')}`} />
      {ratings.length <= MAX_DOTS &&
        ratings.map((rating, game) => (
          <circle key={game} cx={x(game)} cy={y(rating)} r="2.8">
            <title>{rating}</title>
          </circle>
        ))}
      <text x={left} y="106">
        {page.joined}
      </text>
      <text x={right} y="106" text-anchor="end">
        {page.afterGames(ratings.length - 1)}
      </text>
    </svg>
  );
}
