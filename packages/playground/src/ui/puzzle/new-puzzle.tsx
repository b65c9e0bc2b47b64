import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../../visit/settings';
import { puzzleMessages } from './messages';

interface Props {
  /** The button's label. */
  readonly verb: string;
  /** The seed is `undefined` when the visitor leaves it to chance. */
  readonly onCreate: (seed: string | undefined) => unknown;
  /** The fields that come before the seed. */
  readonly children: ComponentChildren;
  readonly hasSeed?: boolean;
  readonly footer?: ComponentChildren;
}

/** The form that makes a new puzzle. */
export function NewPuzzle({ verb, onCreate, children, hasSeed = true, footer }: Props): VNode {
  const messages = useMessages(puzzleMessages);
  const [seed, setSeed] = useState('');
  return (
    <form
      class="panel"
      onSubmit={(event) => {
        event.preventDefault();
        onCreate(seed.trim() || undefined);
      }}
    >
      <h2>{messages.newPuzzle}</h2>
      <div class="puzzle-pairs">
        {children}
        {hasSeed && (
          <label class="field">
            {messages.seed}
            <input
              maxLength={100}
              placeholder={messages.anySeed}
              value={seed}
              onInput={({ currentTarget }) => {
                setSeed(currentTarget.value);
              }}
            />
          </label>
        )}
      </div>
      <button>{verb}</button>
      {footer}
    </form>
  );
}
