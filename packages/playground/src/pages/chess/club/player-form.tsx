import type { Player, PlayerStart } from '@kata/chess/club';
import type { ErrorData } from '@kata/core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Problem } from '../../../ui/problem';
import { useNotice } from '../../../ui/use-notice';
import { useWords } from '../words/messages';

interface Props {
  /** The player to correct. Without one, the form is for newcomers, and is ready for the next at once. */
  readonly player?: Player;
  readonly action: string;
  readonly onSubmit: (name: string, start: PlayerStart) => Promise<ErrorData | undefined>;
}

export function PlayerForm({ player, action, onSubmit }: Props): VNode {
  const { page, club } = useWords();
  const form = useRef<HTMLFormElement>(null);
  const name = useRef<HTMLInputElement>(null);
  const rating = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<ErrorData>();
  const [notice, tell] = useNotice();
  useLayoutEffect(() => form.current?.reset(), [player?.name]);

  async function submit(): Promise<void> {
    const typed = name.current?.value ?? '';
    const start = rating.current?.value ? { rating: rating.current.valueAsNumber } : {};
    const error = await onSubmit(typed, start);
    setProblem(error);
    const isAdded = !error && !player;
    tell(isAdded ? { tone: 'info', text: () => page.added(typed) } : undefined);
    if (!isAdded || name.current?.value !== typed) return;
    form.current?.reset();
    name.current.focus();
  }

  return (
    <form
      ref={form}
      class="chess-player-form"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <label class="field">
        {club.labels.name}
        <input ref={name} defaultValue={player?.name} autocomplete="off" />
      </label>
      <label class="field">
        {player ? page.startRating : club.labels.rating}
        <input ref={rating} type="number" defaultValue={player?.startRating} placeholder="1500" />
      </label>
      <button>{action}</button>
      <Problem error={problem} />
      {notice}
    </form>
  );
}
