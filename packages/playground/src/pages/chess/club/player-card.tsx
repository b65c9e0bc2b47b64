import { formatResultPgn, type Club, type PlayerStart } from '@kata/chess/club';
import type { ErrorData } from '@kata/core';
import type { VNode } from 'preact';
import { useStateFor } from '../../../ui/use-state-for';
import { useWords } from '../words/messages';
import { changeClub } from './club-store';
import { PlayerForm } from './player-form';
import { RatingChart } from './rating-chart';
import { deletePlayer, isDeletable } from './sample-club';
import { TakeBack } from './take-back';

interface Props {
  readonly club: Club;
  readonly name: string;
  readonly onReplay: (pgn: string) => void;
}

const FIGURES = ['games', 'wins', 'draws', 'losses'] as const;
const LATEST_GAMES = 10;

export function PlayerCard({ club, name, onReplay }: Props): VNode {
  const { page, club: words } = useWords();
  const { labels } = words;
  const player = club.player(name);
  const [listed = LATEST_GAMES, setListed] = useStateFor<number>(name);
  const games = club.results(name).slice(-listed).reverse();
  const facts = [
    [labels.bestRating, player.bestRating],
    [labels.asWhite, words.tally(player.asWhite)],
    [labels.asBlack, words.tally(player.asBlack)],
  ];

  function correct(newName: string, start: PlayerStart): Promise<ErrorData | undefined> {
    return changeClub((latest) => {
      latest.correctPlayer(name, start);
      latest.renamePlayer(name, newName);
    });
  }

  function toggleRetired(): void {
    void changeClub((latest) =>
      player.retired ? latest.reinstatePlayer(name) : latest.retirePlayer(name),
    );
  }

  function remove(): void {
    // The card goes with its player, so the focus waits on the ranking.
    document.querySelector<HTMLElement>('.chess-club')?.focus({ preventScroll: true });
    void changeClub((latest) => {
      deletePlayer(latest, name);
    });
  }

  return (
    <section class="chess-card" aria-label={labels.statistics}>
      <h3>
        {labels.statistics} · <bdi>{player.name}</bdi>
      </h3>
      <dl class="chess-tiles">
        {FIGURES.map((figure) => (
          <div key={figure}>
            <dt>{labels[figure]}</dt>
            <dd>{player[figure]}</dd>
          </div>
        ))}
      </dl>
      <RatingChart ratings={club.ratingHistory(name)} />
      <dl class="chess-facts">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {games.length > 0 && (
        <details>
          <summary>{page.latestGames}</summary>
          <ul class="chess-games">
            {games.map((game) => (
              <li key={game.number}>
                <span>
                  <bdi>{game.white.name}</bdi> <b>{game.result.replaceAll('1/2', '½')}</b>{' '}
                  <bdi>{game.black.name}</bdi>
                </span>
                {game.scoresheet && (
                  <button
                    class="chess-link"
                    onClick={() => {
                      onReplay(formatResultPgn(game));
                    }}
                  >
                    {page.replay}
                  </button>
                )}
                <TakeBack result={game} look="chess-link" />
              </li>
            ))}
          </ul>
          {player.games > listed && (
            <button class="chess-link" onClick={setListed.bind(null, 2 * listed)}>
              {page.earlierGames}
            </button>
          )}
        </details>
      )}
      <details>
        <summary>{page.edit}</summary>
        <PlayerForm player={player} action={page.correct} onSubmit={correct} />
        <div class="row">
          <button onClick={toggleRetired}>{player.retired ? page.reinstate : page.retire}</button>
          {isDeletable(club, name) && <button onClick={remove}>{page.deletePlayer}</button>}
        </div>
      </details>
    </section>
  );
}
