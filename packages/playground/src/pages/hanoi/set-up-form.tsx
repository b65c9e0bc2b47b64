import { createRandom } from '@kata/core';
import { Hanoi } from '@kata/puzzle-solver';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NewPuzzle } from '../../ui/puzzle/new-puzzle';
import { sizesFrom } from '../../ui/puzzle/page-limit';
import { Select } from '../../ui/select';
import { useMessages } from '../../visit/settings';
import { MAX_DISCS } from './game';
import { pageMessages } from './messages';

const LAYOUTS = ['tower', 'scattered'] as const;

export function SetUpForm({ onSetUp }: { onSetUp: (hanoi: Hanoi) => void }): VNode {
  const messages = useMessages(pageMessages);
  const [discs, setDiscs] = useState(5);
  const [layout, setLayout] = useState<(typeof LAYOUTS)[number]>('tower');
  return (
    <NewPuzzle
      verb={messages.setUp}
      hasSeed={false}
      onCreate={() => {
        onSetUp(layout === 'tower' ? new Hanoi(discs) : scatter(discs));
      }}
    >
      <Select
        label={messages.discs}
        value={discs}
        choices={sizesFrom(1, MAX_DISCS)}
        onChange={setDiscs}
      />
      <Select
        label={messages.layout}
        value={layout}
        choices={LAYOUTS}
        nameOf={(choice) => messages.layouts[choice]}
        onChange={setLayout}
      />
    </NewPuzzle>
  );
}

/** The largest disc stays on the first peg, so that there is always something to do. */
function scatter(discs: number): Hanoi {
  const random = createRandom();
  const pegs = [[discs], [], []];
  for (let disc = discs - 1; disc > 0; disc--) random.pick(pegs).push(disc);
  return new Hanoi(pegs);
}
