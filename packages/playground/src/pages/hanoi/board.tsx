import type { Hanoi } from '@kata/puzzle-solver';
import { hanoiMessages } from '@kata/puzzle-solver/messages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useKeys } from '../../ui/use-keys';
import { useMessages } from '../../visit/settings';
import { Discs } from './discs';
import type { Move } from './game';
import { pageMessages } from './messages';

interface Props {
  readonly hanoi: Hanoi;
  /** The peg whose top disc is lifted. */
  readonly held: number | undefined;
  readonly hinted: Move | undefined;
  readonly onPeg: (peg: number) => void;
  readonly onDrop: (move: Move) => void;
}

/** The fewest discs that the pegs are sized for, so that a small tower is not a giant one. */
const MIN_LEVELS = 7;

export function HanoiBoard({ hanoi, held, hinted, onPeg, onDrop }: Props): VNode {
  const words = useMessages(hanoiMessages);
  const messages = useMessages(pageMessages);
  const pegs = hanoi.toPegs();
  const levels = Math.max(hanoi.taille, MIN_LEVELS);
  const [drag, setDrag] = useState<Move>();
  const carried = drag && drag[0] !== drag[1] ? drag : undefined;

  function follow(event: PointerEvent): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const over = Math.max(0, Math.min(Math.floor((3 * (event.clientX - left)) / width), 2));
    if (event.type === 'pointerdown') setDrag([over, over]);
    else if (drag && drag[1] !== over) setDrag([drag[0], over]);
  }

  function release({ type }: PointerEvent): void {
    setDrag(undefined);
    if (carried && type === 'pointerup') onDrop(carried);
  }

  useKeys(({ code, ctrlKey, altKey, metaKey, repeat }) => {
    const digit = /^(?:Digit|Numpad)([1-3])$/.exec(code)?.[1];
    if (digit && !ctrlKey && !altKey && !metaKey && !repeat) onPeg(Number(digit) - 1);
  });

  return (
    <div
      class="hanoi-board"
      role="group"
      aria-label={words.name}
      style={{ '--levels': levels, '--discs': hanoi.taille }}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerLeave={release}
    >
      {pegs.map((discs, peg) => (
        <button
          key={peg}
          class={`hanoi-peg ${peg === hinted?.[1] ? 'hinted' : ''}`}
          tabIndex={0}
          aria-label={messages.contents(words.peg(peg), discs)}
          aria-pressed={peg === held}
          onClick={() => {
            onPeg(peg);
          }}
        >
          <span>{peg + 1}</span>
        </button>
      ))}
      <Discs
        pegs={pegs}
        levels={levels}
        lifted={carried ?? (held === undefined ? undefined : [held, held])}
        hintedPeg={hinted?.[0]}
      />
    </div>
  );
}
