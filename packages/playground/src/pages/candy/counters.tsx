import type { CandyGoalProgress, CandyLevel, CandyView } from '@kata/candy';
import { candyMessages } from '@kata/candy/messages';
import type { VNode } from 'preact';
import { useMessages } from '../../visit/settings';
import { CandyArt, Star } from './art';
import { pageMessages } from './messages';

/** The moves, the score with the stars that it has reached, and the goals. */
export function Counters({
  view,
  level,
}: {
  view: CandyView;
  level: CandyLevel | undefined;
}): VNode {
  const words = useMessages(candyMessages);
  const messages = useMessages(pageMessages);
  const reached = view.starScores.filter((score) => view.score >= score).length;
  const stars = view.status === 'playing' ? reached : view.stars;
  return (
    <section class="panel candy-counters">
      <div class="candy-heading">
        <h2>{level ? words.levelName(level) : messages.freePlay}</h2>
        {level && (
          <span
            role="img"
            aria-label={`${words.labels.stars} ${stars}/3`}
            title={view.starScores.join(' · ')}
          >
            {view.starScores.map((score, star) => (
              <Star key={score} isLit={star < stars} />
            ))}
          </span>
        )}
      </div>
      <dl>
        <div>
          <dt>{words.labels.movesLeft}</dt>
          <dd>{view.movesLeft}</dd>
        </div>
        <div>
          <dt>{words.labels.score}</dt>
          <dd>{view.score}</dd>
        </div>
      </dl>
      {view.goals.length > 0 && (
        <ul aria-label={words.labels.goals}>
          {view.goals.map((goal, index) => (
            <li key={index}>
              <GoalArt goal={goal} />
              {words.goal(goal)}
              <span class="candy-bar" style={{ '--done': 1 - goal.remaining / goal.target }} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function GoalArt({ goal }: { goal: CandyGoalProgress }): VNode {
  if (goal.type === 'collect') return <CandyArt colour={goal.colour} special={null} />;
  return goal.type === 'jelly' ? <span class="candy-jelly" /> : <Star isLit />;
}
