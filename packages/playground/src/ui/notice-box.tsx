import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useExplain } from '../visit/errors';
import { siteMessages } from '../visit/messages';
import type { Notice } from '../visit/notices';
import { useMessages } from '../visit/settings';
import { Action } from './action';
import { bringIntoView } from './bring-into-view';

interface Props {
  readonly notice: Notice;
  readonly onClose: () => void;
}

const STAY_MS = { info: 6000, problem: 12_000 };

/** Comes into view, and leaves by itself unless it is lasting, pointed at or has the focus. */
export function NoticeBox({ notice, onClose }: Props): VNode {
  const { tone, text, error, actions = [], isLasting } = notice;
  const messages = useMessages(siteMessages);
  const explain = useExplain();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    bringIntoView(box.current);
  }, [notice]);
  useEffect(() => {
    if (isLasting) return;
    const timer = setInterval(() => {
      if (!box.current?.matches(':hover, :focus-within')) onClose();
    }, STAY_MS[tone]);
    return () => {
      clearInterval(timer);
    };
  }, [notice]);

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
      <Action
        class="quiet"
        label={messages.dismiss}
        title={messages.dismiss}
        onPress={() => {
          onClose();
        }}
      >
        ×
      </Action>
    </div>
  );
}
