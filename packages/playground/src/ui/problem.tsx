import type { ErrorData } from '@kata/core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useExplain } from '../visit/errors';
import { bringIntoView } from './bring-into-view';

/** Why a form was refused, if it was. */
export function Problem({ error }: { error?: ErrorData }): VNode | null {
  const explain = useExplain();
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    bringIntoView(line.current);
  }, [error?.message]);
  if (!error) return null;
  return (
    <p ref={line} class="status problem" role="alert">
      {explain(error)}
    </p>
  );
}
