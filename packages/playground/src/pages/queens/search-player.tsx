import { queensMessages } from '@kata/queens/messages';
import type { VNode } from 'preact';
import { Action } from '../../ui/action';
import { Player } from '../../ui/puzzle/player';
import { useMessages } from '../../visit/settings';
import { pageMessages } from './messages';
import type { Trace } from './worker';

/** A search, of which `step` steps have been shown. */
export interface Watch extends Trace {
  readonly type: 'watch';
  readonly step: number;
}

interface Props {
  readonly watch: Watch;
  /** With nothing, the watching is over. */
  readonly onChange: (watch?: Watch) => void;
}

/** Plays the backtracking, and pauses at each solution. */
export function SearchPlayer({ watch, onChange }: Props): VNode {
  const { steps, step, isWhole } = watch;
  const words = useMessages(queensMessages);
  const messages = useMessages(pageMessages);
  const last = steps[step - 1];
  const nextSolution = steps.findIndex(({ type }, index) => index >= step && type === 'solution');

  function goTo(next: number): void {
    onChange({ ...watch, step: next });
  }

  return (
    <Player
      step={step}
      length={steps.length}
      caption={step === steps.length && !isWhole ? messages.cutShort : last && words.step(last)}
      isLandmark={last?.type === 'solution'}
      onStep={goTo}
      onClose={onChange}
    >
      <Action onPress={goTo.bind(null, nextSolution + 1)} isEnabled={nextSolution >= 0}>
        {messages.nextSolution}
      </Action>
    </Player>
  );
}
