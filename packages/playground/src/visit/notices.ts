import type { ErrorData } from '@kata/core';
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { SiteMessages } from './messages';

/** A message in the flow of the page, so that it covers no control. */
export interface Notice {
  readonly tone: 'info' | 'problem';
  /** Worded when it is drawn, so that it follows a change of language. */
  readonly text?: (messages: SiteMessages) => ComponentChildren;
  readonly error?: ErrorData;
  readonly actions?: readonly {
    readonly label: (messages: SiteMessages) => string;
    run(): unknown;
  }[];
  /** Whether it waits to be dismissed, as what needs an answer does. Others leave by themselves. */
  readonly isLasting?: boolean;
}

/** What concerns the whole page is told at its top. What a button has to say is told beside it. */
export const pageNotice = signal<Notice | undefined>();
