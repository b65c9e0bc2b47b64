import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useExplain } from '../visit/errors';
import { siteMessages } from '../visit/messages';
import type { Notice } from '../visit/notices';
import { useMessages } from '../visit/settings';
import { Action } from './action';
import { bringIntoView } from './bring-into-view';
import { useStateFor } from './use-state-for';

interface Props {
  readonly notice: Notice;
  readonly onClose: () => void;
}

/** Twice as long for a problem, or for what may be answered. */
const STAY_MS = 6000;

/** A wheel, and a touch that the browser takes over. A visitor who scrolls is aiming at nothing. */
const SCROLLS = ['wheel', 'pointercancel'];

/**
 * Comes into view, and leaves by itself unless it is lasting, pointed at or has the focus. Its room
 * stays until the visitor scrolls, so that no control moves from under a finger on its way.
 */
export function NoticeBox({ notice, onClose }: Props): VNode {
  const { tone, text, error, actions = [], isLasting } = notice;
  const messages = useMessages(siteMessages);
  const explain = useExplain();
  const box = useRef<HTMLDivElement>(null);
  const stayMs = tone === 'problem' || actions.length > 0 ? 2 * STAY_MS : STAY_MS;
  const [room, setRoom] = useStateFor<number>(notice);
  useLayoutEffect(() => {
    bringIntoView(box.current);
  }, [notice]);
  useEffect(() => {
    if (isLasting) return;
    const listening = new AbortController();
    const timer = setInterval(() => {
      if (!box.current || box.current.matches(':hover, :focus-within')) return;
      setRoom(box.current.getBoundingClientRect().height);
      for (const type of SCROLLS) addEventListener(type, onClose, { signal: listening.signal });
    }, stayMs);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [notice]);

  if (room !== undefined)
    return <div key="room" class="notice-room" style={{ height: `${room}px` }} />;
  return (
    <div ref={box} class={`notice ${tone}`}>
      <p role="alert">
        {text?.(messages)} {error && explain(error)}
      </p>
      {actions.map((action) => (
        <Action key={action.label(messages)} onPress={() => action.run()}>
          {action.label(messages)}
        </Action>
      ))}
      <Action class="quiet" label={messages.dismiss} title={messages.dismiss} onPress={onClose}>
        ×
      </Action>
    </div>
  );
}
