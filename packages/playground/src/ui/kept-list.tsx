import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { siteMessages } from '../visit/messages';
import { useMessages } from '../visit/settings';
import { useNotice } from './use-notice';

export interface Kept {
  /** Unique in the page. */
  readonly id: string;
  readonly title: string;
  readonly detail: string;
  readonly isOpen?: boolean;
  readonly open: () => void;
  /** Gives what puts it back. */
  readonly remove: () => () => unknown;
}

interface Props {
  readonly items: readonly Kept[];
  /** The label of the button that opens one. */
  readonly verb: string;
  readonly class?: string;
  /** What goes above the list. */
  readonly children: ComponentChildren;
}

/** What the visitor has put aside, each to open or to delete. A deletion can be undone. */
export function KeptList({ items, verb, children, class: look = '' }: Props): VNode {
  const messages = useMessages(siteMessages);
  const [notice, tell] = useNotice();
  const section = useRef<HTMLElement>(null);

  /** The button goes with its row, so the focus waits on the section. */
  const pressing = (act: () => void) => (): void => {
    act();
    section.current?.focus({ preventScroll: true });
  };

  function remove(item: Kept): void {
    const putBack = item.remove();
    const run = pressing(() => {
      putBack();
      tell();
    });
    const actions = [{ label: (words: typeof messages) => words.putBack, run }];
    tell({ tone: 'info', text: ({ deleted }) => deleted, actions });
  }

  const drawRow = (item: Kept): VNode => (
    <li key={item.id} aria-current={item.isOpen}>
      <p id={item.id}>
        <bdi>{item.title}</bdi>
        <small class="muted">{item.detail}</small>
      </p>
      {!item.isOpen && (
        <button aria-describedby={item.id} onClick={pressing(item.open)}>
          {verb}
        </button>
      )}
      <button class="quiet" aria-describedby={item.id} onClick={pressing(remove.bind(null, item))}>
        {messages.discard}
      </button>
    </li>
  );

  return (
    <section ref={section} class={`game-list ${look}`} tabIndex={-1}>
      {children}
      {items.length > 0 && <ul>{items.map(drawRow)}</ul>}
      {notice}
    </section>
  );
}
