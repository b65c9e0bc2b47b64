import { isChess960Guess, type Colour } from '@kata/chess';
import { ClubGame } from '@kata/chess/club';
import { MAX_LEVEL } from '@kata/chess/engine';
import { engineSeat } from '@kata/chess/messages';
import type { ErrorData, Participant } from '@kata/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../ui/problem';
import { Select } from '../../../ui/select';
import { attempt } from '../../../visit/errors';
import { useLanguage } from '../../../visit/settings';
import { useWords } from '../words/messages';
import { clockOptions, ClockSelect } from '../controls/clock-select';
import { FIRST_LEVEL } from './games';
import { guestSeat } from './seats';

type Variant = 'chess960' | 'ordinary';

const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);
/** The level of an opponent who is not the engine. */
const PERSON = 0;

/** Sets up an unrated game, against the engine or between two people. */
export function FriendlyPanel({ onPlay }: { onPlay: (game: ClubGame) => void }): VNode {
  const { page, chess, club, engine } = useWords();
  const language = useLanguage();
  const [level, setLevel] = useState(FIRST_LEVEL);
  const [side, setSide] = useState<Colour>('white');
  const [clock, setClock] = useState('');
  const [fen, setFen] = useState('');
  const [variant, setVariant] = useState<Variant>('chess960');
  const isGuess = attempt(() => isChess960Guess(fen)).value === true;
  const [problem, setProblem] = useState<ErrorData>();

  function start(event: Event): void {
    event.preventDefault();
    const seat = (colour: Colour): Participant =>
      level === PERSON || colour === side
        ? guestSeat(colour, language)
        : engineSeat(level, language);
    const players = [seat('white'), seat('black')] as const;
    const setUp = {
      ...(fen.trim() !== '' && { fen }),
      ...(isGuess && variant === 'ordinary' && { chess960: false }),
    };
    const { value: game, error } = attempt(() =>
      ClubGame.start({ players, ...clockOptions(clock), ...setUp }),
    );
    setProblem(error);
    if (game) onPlay(game);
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
      {isGuess && (
        <Select<Variant>
          label={page.variant}
          value={variant}
          choices={['chess960', 'ordinary']}
          nameOf={(choice) => page.variants[choice]}
          onChange={setVariant}
        />
      )}
      <Problem error={problem} />
      <button class="primary">{club.labels.play}</button>
    </form>
  );
}
