import { useEffect, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../visit/settings';

export interface Timed {
  readonly milliseconds: number;
}

export interface Playback<Frame> {
  /** What to show in place of the game as it stands, which is already further on. */
  readonly frame: Frame | undefined;
  /** Shows frames one after the other, unless motion is reduced. No frames stops the playback. */
  readonly show: (frames: readonly Frame[], of?: object) => void;
}

/** Plays back what a move did. Frames belong to a `game`, and are dropped when another takes its place. */
export function usePlayback<Frame extends Timed>(game: object): Playback<Frame> {
  const [reel, setReel] = useState({ game, frames: [] as readonly Frame[] });
  const frame = reel.game === game ? reel.frames[0] : undefined;

  useEffect(() => {
    const [first, ...frames] = reel.frames;
    if (!first) return;
    const timer = setTimeout(() => {
      setReel((latest) => (latest === reel ? { ...reel, frames } : latest));
    }, first.milliseconds);
    return () => {
      clearTimeout(timer);
    };
  }, [reel]);

  const show = (frames: readonly Frame[], of = game): void => {
    setReel({ game: of, frames: prefersReducedMotion() ? [] : frames });
  };
  return { frame, show };
}
