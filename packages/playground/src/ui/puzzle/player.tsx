import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { prefersReducedMotion, useLanguage } from '../../visit/settings';
import { Action } from '../action';
import { Select } from '../select';
import { puzzleMessages } from './messages';

interface Props {
  /** From 0, before anything has happened, to `length`. */
  readonly step: number;
  readonly length: number;
  /** What the present step did. */
  readonly caption: string | undefined;
  /** Whether the present step is worth stopping at. */
  readonly isLandmark?: boolean;
  readonly onStep: (step: number) => void;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

const SPEEDS = [1, 4, 16, 64];
const STEP_MS = 600;

const ICONS = {
  play: 'M5 2.5v13L16 9z',
  pause: 'M4 3h3.5v12H4zm6.5 0H14v12h-3.5z',
  back: 'M3 4h2v10H3zm12 0v10L6 9z',
  forward: 'M13 4h2v10h-2zM3 4v10l9-5z',
};

/** Plays a sequence that its parent draws. It starts by itself, unless motion is to be reduced. */
export function Player(props: Props): VNode {
  const { step, length, isLandmark, onStep } = props;
  const language = useLanguage();
  const messages = puzzleMessages[language];
  const [isPlaying, setIsPlaying] = useState(() => !prefersReducedMotion());
  const [speed, setSpeed] = useState(1);
  const group = useFocusVisit();

  // Plain effects wait for a frame, by which time a fast player has taken another step.
  useLayoutEffect(() => {
    if (isLandmark || step === length) setIsPlaying(false);
  }, [step]);

  useLayoutEffect(() => {
    if (!isPlaying || step === length) return;
    const timer = setTimeout(onStep, STEP_MS / speed, step + 1);
    return () => {
      clearTimeout(timer);
    };
  }, [isPlaying, step, speed]);

  function goTo(next: number): void {
    setIsPlaying(false);
    onStep(next);
  }

  function toggle(): void {
    if (step === length) onStep(0);
    setIsPlaying(!isPlaying);
  }

  const button = (name: keyof typeof ICONS, onPress: () => void, isEnabled = true): VNode => (
    <Action
      class={onPress === toggle ? 'primary' : 'quiet'}
      label={messages[name]}
      title={messages[name]}
      onPress={onPress}
      isEnabled={isEnabled}
    >
      <svg viewBox="0 0 18 18" width="16" height="16" aria-hidden="true">
        <path d={ICONS[name]} fill="currentColor" />
      </svg>
    </Action>
  );

  return (
    <div ref={group} class="panel puzzle-player" role="group" aria-label={messages.player}>
      <div class="player-transport">
        {button('back', goTo.bind(null, step - 1), step > 0)}
        {button(isPlaying ? 'pause' : 'play', toggle)}
        {button('forward', goTo.bind(null, step + 1), step < length)}
        <input
          type="range"
          aria-label={messages.step}
          max={length}
          value={step}
          onInput={({ currentTarget }) => {
            goTo(currentTarget.valueAsNumber);
          }}
        />
        <Select
          label={messages.speed}
          value={speed}
          choices={SPEEDS}
          nameOf={(choice) => `×${choice}`}
          onChange={setSpeed}
        />
      </div>
      <div class="actions">
        {props.children}
        <Action onPress={props.onClose}>{messages.close}</Action>
      </div>
      {/* Last, so that its length moves no button. */}
      <p class="player-caption" aria-live={isPlaying ? 'off' : 'polite'}>
        <span class="muted">
          {step.toLocaleString(language)} / {length.toLocaleString(language)}
        </span>{' '}
        {props.caption ?? messages.start}
      </p>
    </div>
  );
}

/** The player stands in for the row of actions: it takes the focus, and hands it to the board. */
function useFocusVisit(): { current: HTMLDivElement | null } {
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const field = group.current?.parentElement;
    const isFocusLost = (): boolean => document.activeElement === document.body;
    if (isFocusLost()) group.current?.querySelector<HTMLElement>('.primary')?.focus();
    return () => {
      setTimeout(() => {
        if (isFocusLost()) field?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
      });
    };
  }, []);
  return group;
}
