import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMessages } from '../../visit/settings';
import { gameMessages } from '../messages';

/** What has happened, the latest last. A screen reader announces each new line. */
export function Log({ lines }: { lines: readonly string[] }): VNode {
  const messages = useMessages(gameMessages);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [lines.join()]);

  // A line such as "draws 2 cards" comes back often. The one before tells it apart, so it is read once.
  const keys = lines.map((line, index) => `${lines[index - 1] ?? ''}${line}`);
  return (
    <section class="panel">
      <h2>{messages.log}</h2>
      <div class="card-log" role="log" aria-label={messages.log} tabIndex={0} ref={box}>
        {lines.map((line, index) => (
          <p key={keys[index]}>{line}</p>
        ))}
      </div>
    </section>
  );
}
