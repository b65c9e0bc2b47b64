import type { VNode } from 'preact';
import { useWords } from './words/messages';

const MODES = ['club', 'friendly', 'review'] as const;

export type Mode = (typeof MODES)[number];

export function ModeSwitch(props: { mode: Mode; onChange: (mode: Mode) => void }): VNode {
  const { page } = useWords();
  return (
    <div class="chess-modes">
      {MODES.map((mode) => (
        <button
          key={mode}
          aria-pressed={mode === props.mode}
          onClick={() => {
            props.onChange(mode);
          }}
        >
          {page.modes[mode]}
        </button>
      ))}
    </div>
  );
}
