import type { ComponentChildren, VNode } from 'preact';
import { useMessages } from '../visit/settings';
import { actionMessages } from './messages';

export function HowToPlay({ children }: { children: ComponentChildren }): VNode {
  return (
    <details class="panel how-to-play">
      <summary>{useMessages(actionMessages).howToPlay}</summary>
      {children}
    </details>
  );
}
