import { scrambleTaquin, type Taquin } from '@kata/puzzle-solver';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NewPuzzle } from '../../ui/puzzle/new-puzzle';
import { sizesFrom } from '../../ui/puzzle/page-limit';
import { Select } from '../../ui/select';
import { useMessages } from '../../visit/settings';
import { MAX_SIDE } from './game';
import { pageMessages } from './messages';

const SIDES = sizesFrom(2, MAX_SIDE);
const MIXINGS = ['light', 'medium', 'thorough'] as const;
/** Odd, so that the hole cannot end where it began. */
const RANDOM_MOVES = { light: 11, medium: 25, thorough: undefined };

export function ScrambleForm({ onScramble }: { onScramble: (taquin: Taquin) => void }): VNode {
  const messages = useMessages(pageMessages);
  const [rows, setRows] = useState(3);
  const [columns, setColumns] = useState(3);
  const [mixing, setMixing] = useState<(typeof MIXINGS)[number]>('thorough');
  return (
    <NewPuzzle
      verb={messages.scramble}
      onCreate={(seed) => {
        onScramble(scrambleTaquin({ rows, columns, moves: RANDOM_MOVES[mixing], seed }));
      }}
    >
      <Select label={messages.rows} value={rows} choices={SIDES} onChange={setRows} />
      <Select label={messages.columns} value={columns} choices={SIDES} onChange={setColumns} />
      <Select
        label={messages.mixing}
        value={mixing}
        choices={MIXINGS}
        nameOf={(choice) => messages.mixings[choice]}
        onChange={setMixing}
      />
    </NewPuzzle>
  );
}
