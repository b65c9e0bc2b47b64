import type { Colour } from '@kata/chess';
import { ClubGame } from '@kata/chess/club';
import type { ErrorData, Participant } from '@kata/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../ui/problem';
import { Select } from '../../../ui/select';
import { attempt } from '../../../visit/errors';
import { useLanguage } from '../../../visit/settings';
import { useWords } from '../messages';
import { clockOptions, ClockSelect } from './clock-select';
import { engineSeat, guestSeat, LEVELS } from './seats';
import { FIRST_LEVEL, sessionOf } from './session';
import type { StartGame } from './use-game-start';

/** The level of an opponent who is not the engine. */
const PERSON = 0;

/** Sets up an unrated game, against the engine or between two people. */
export function FriendlyPanel({ onStart }: { onStart: StartGame }): VNode {
  const { page, chess, club, engine } = useWords();
  const language = useLanguage();
  const [level, setLevel] = useState(FIRST_LEVEL);
  const [side, setSide] = useState<Colour>('white');
  const [clock, setClock] = useState('');
  const [fen, setFen] = useState('');
  const [problem, setProblem] = useState<ErrorData>();

  function start(event: Event): void {
    event.preventDefault();
    const seat = (colour: Colour): Participant =>
      level === PERSON || colour === side
        ? guestSeat(colour, language)
        : engineSeat(level, language);
    const players = [seat('white'), seat('black')] as const;
    const { value: game, error } = attempt(() =>
      ClubGame.start({ players, ...clockOptions(clock), ...(fen.trim() !== '' && { fen }) }),
    );
    setProblem(error);
    if (game) onStart(() => sessionOf(game));
  }

  return (
    <form class="panel" onSubmit={start}>
      <h2>{club.unratedGame}</h2>
      <Select
        label={page.opponent}
        value={level}
        choices={[...LEVELS, PERSON]}
        nameOf={(choice) =>
          choice === PERSON ? page.person : `${engine.name(choice)} · ${engine.level(choice)}`
        }
        onChange={setLevel}
      />
      <div class="row">
        {level !== PERSON && (
          <Select<Colour>
            label={page.yourColour}
            value={side}
            choices={['white', 'black']}
            nameOf={(colour) => chess.colours[colour]}
            onChange={setSide}
          />
        )}
        <ClockSelect value={clock} onChange={setClock} />
      </div>
      <label class="field">
        {page.fen}
        <input
          value={fen}
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => {
            setFen(currentTarget.value);
          }}
        />
      </label>
      <Problem error={problem} />
      <button class="primary">{club.labels.play}</button>
    </form>
  );
}
