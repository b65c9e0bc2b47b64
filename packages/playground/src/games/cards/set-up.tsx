import type { Participant } from '@kata/core';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Select } from '../../ui/select';
import { useMessages } from '../../visit/settings';
import { gameMessages } from '../messages';
import { participant, PERSON } from './card-game';

interface Props {
  /** Those of the game in progress, which the form starts from. */
  readonly players: readonly Participant[];
  readonly counts: readonly number[];
  /** The bots' names, by kind. */
  readonly bots: Readonly<Record<string, string>>;
  readonly bestBot: string;
  /** The fields for the game's own options. */
  readonly children: ComponentChildren;
  readonly files: ComponentChildren;
  readonly onStart: (players: readonly Participant[]) => void;
}

const MAX_NAME_LENGTH = 40;

/** Chooses who sits where, and deals. */
export function SetUp(props: Props): VNode {
  const messages = useMessages(gameMessages);
  const [players, setPlayers] = useState(props.players);
  useLayoutEffect(() => {
    setPlayers(props.players);
  }, [props.players]);

  function resize(length: number): void {
    setPlayers(Array.from({ length }, (_, seat) => players[seat] ?? participant(props.bestBot)));
  }

  return (
    <form
      class="panel"
      onSubmit={(event) => {
        event.preventDefault();
        props.onStart(players);
      }}
    >
      <h2>{messages.newGame}</h2>
      <div class="row card-options">
        <Select
          label={messages.seats}
          value={players.length}
          choices={props.counts}
          onChange={resize}
        />
        {props.children}
      </div>
      <div class="card-seats">
        {players.map((player, seat) => (
          <SeatFields
            key={seat}
            seat={seat}
            player={player}
            bots={props.bots}
            onChange={(changed) => {
              setPlayers(players.with(seat, changed));
            }}
          />
        ))}
      </div>
      <button>{messages.deal}</button>
      {props.files}
    </form>
  );
}

interface SeatProps extends Pick<Props, 'bots'> {
  readonly seat: number;
  readonly player: Participant;
  readonly onChange: (player: Participant) => void;
}

function SeatFields({ seat, player, bots, onChange }: SeatProps): VNode {
  const messages = useMessages(gameMessages);
  return (
    <div class={player.bot === undefined ? 'row card-person' : 'row'}>
      <Select
        label={messages.seat(seat)}
        value={player.bot ?? PERSON}
        choices={[PERSON, ...Object.keys(bots)]}
        nameOf={(kind) => bots[kind] ?? messages.person}
        onChange={(kind) => {
          onChange(participant(kind));
        }}
      />
      {player.bot === undefined && (
        <label class="field">
          <input
            aria-label={messages.name(seat)}
            placeholder={messages.player(seat)}
            maxLength={MAX_NAME_LENGTH}
            value={player.name}
            onInput={({ currentTarget }) => {
              onChange({ name: currentTarget.value });
            }}
          />
        </label>
      )}
    </div>
  );
}
