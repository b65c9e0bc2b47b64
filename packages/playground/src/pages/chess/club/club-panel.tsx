import { Club, type ClubGame } from '@kata/chess/club';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useBroughtIntoView } from '../../../ui/bring-into-view';
import { useWords } from '../words/messages';
import { changeClub } from './club-store';
import { openClub } from './earlier-clubs';
import { Pairing } from './pairing';
import { PlayerCard } from './player-card';
import { PlayerForm } from './player-form';
import { Ranking } from './ranking';
import { isSample } from './sample-club';
import { useSelection } from './use-selection';

interface Props {
  readonly club: Club;
  readonly onPlay: (game: ClubGame) => void;
  readonly onReplay: (pgn: string) => void;
}

/** The ranked list, and under it one player's statistics or two players' future ratings. */
export function ClubPanel({ club, onPlay, onReplay }: Props): VNode {
  const { page, club: words } = useWords();
  const [selected, select] = useSelection(club);
  const newcomer = useRef<HTMLElement>(null);
  const players = club.players();
  const [first, second] = selected;
  // Of one player, only the first figures come into view, so that the list stays within reach.
  useBroughtIntoView(second === undefined ? '.chess-tiles' : '.chess-card', selected.length);

  function toggle(name: string): void {
    const others = selected.filter((other) => other !== name);
    select(selected.includes(name) ? others : [...others.slice(0, 1), name]);
  }

  return (
    <>
      <section class="panel chess-club" tabIndex={-1}>
        <h2>{words.labels.ranking}</h2>
        <Ranking club={club} selected={selected} onToggle={toggle} />
        {first === undefined && (
          <p class="chess-note">{players.length > 1 ? page.howToSelect : page.howToStart}</p>
        )}
        {first !== undefined && second === undefined && (
          <PlayerCard club={club} name={first} onReplay={onReplay} />
        )}
        {first !== undefined && second !== undefined && (
          <Pairing club={club} pair={[first, second]} onSelect={select} onPlay={onPlay} />
        )}
      </section>
      <section ref={newcomer} class="panel">
        <h2>{page.newPlayer}</h2>
        <PlayerForm
          action={page.add}
          onSubmit={(name, start) => changeClub((latest) => latest.addPlayer(name, start))}
        />
        {players.some(({ name }) => isSample(name)) && (
          <p class="chess-note">
            {page.samples}{' '}
            <button
              class="chess-link"
              onClick={() => {
                newcomer.current?.querySelector('input')?.focus();
                void openClub(new Club());
              }}
            >
              {page.emptyClub}
            </button>
          </p>
        )}
      </section>
    </>
  );
}
