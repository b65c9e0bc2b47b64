import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersReducedMotion } from '../../visit/settings';

interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

const GLIDE = { duration: 380, easing: 'cubic-bezier(0.25, 0.8, 0.3, 1)' };

/** The centre of an element on the table. Offsets, unlike rectangles, ignore a glide under way. */
function placeOf(element: HTMLElement, table: HTMLElement): Place {
  let x = element.offsetWidth / 2;
  let y = element.offsetHeight / 2;
  for (let at: unknown = element; at instanceof HTMLElement && at !== table; at = at.offsetParent) {
    x += at.offsetLeft;
    y += at.offsetTop;
  }
  return { x, y, width: element.offsetWidth };
}

/**
 * After each drawing, every `[data-place]` glides from where the element with that name last was.
 * One that is new comes from the place that its `data-from` names.
 */
export function useGlide(root: RefObject<HTMLElement | null>): void {
  const last = useRef({ width: 0, places: new Map<string | undefined, Place>() });
  useLayoutEffect(() => {
    const table = root.current;
    if (!table) return;
    const elements = [...table.querySelectorAll<HTMLElement>('[data-place]')];
    const places = new Map(elements.map((each) => [each.dataset.place, placeOf(each, table)]));
    const before = last.current;
    last.current = { width: table.offsetWidth, places };
    if (before.width !== table.offsetWidth || prefersReducedMotion()) return;
    for (const element of elements) {
      const to = places.get(element.dataset.place);
      const from = before.places.get(element.dataset.place) ?? places.get(element.dataset.from);
      if (from && to && (from.x !== to.x || from.y !== to.y)) glide(element, from, to);
    }
  });
}

function glide(element: HTMLElement, from: Place, to: Place): void {
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  element.animate({ transform: [start, 'none'], zIndex: [5, 5] }, GLIDE);
}
