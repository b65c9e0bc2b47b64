import type { VNode } from 'preact';

const PATHS = {
  first: 'M6 5v10M14 5l-5 5 5 5',
  previous: 'M12 5l-5 5 5 5',
  next: 'M8 5l5 5-5 5',
  last: 'M14 5v10M6 5l5 5-5 5',
  swap: 'M7 16V4L4 7M13 4v12l3-3',
};

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="chess-icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
