/**
 * A press belongs to the control that was there when the visitor decided on it. So, for a moment after
 * each press, a control that has taken the place of the pressed one is deaf. A control that stays, or
 * that the visitor has to move to, is never held back.
 */
const CONTROL =
  'a, button, summary, label, select, [type="checkbox"], [type="range"], [role="gridcell"]';
/** Long enough for a slow double click. */
const DEAF_MS = 450;
/** How far the second tap of a double tap may land from the first. */
const REACH_PX = 16;

export function guardPresses(): void {
  let watch: MutationObserver | undefined;
  const onPointerUp = (event: PointerEvent): void => {
    watch?.disconnect();
    watch = guardPoint(event);
  };
  addEventListener('pointerup', onPointerUp, true);
  guardKeys();
}

/** Notes the buttons as they are. One whose words then change is as new as one that appears. */
function noteButtons(): (control: Element) => boolean {
  const buttons = [...document.querySelectorAll('button')];
  const words = new Map<Element, string | null>(buttons.map((each) => [each, each.textContent]));
  return (control) => control.matches('button') && words.get(control) !== control.textContent;
}

/** The pointer passes through what is `[data-deaf]`, which tells a script that drives the page to wait. */
function guardPoint({ clientX: x, clientY: y }: PointerEvent): MutationObserver {
  const controlsHere = (): Element[] =>
    document.elementsFromPoint(x, y).flatMap((element) => element.closest(CONTROL) ?? []);
  const isWithinReach = (control: Element): boolean => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) < REACH_PX;
  };
  const controlsNear = (): Element[] =>
    [...document.querySelectorAll(CONTROL)].filter(isWithinReach);
  const [pressed, near, isNew] = [controlsHere(), controlsNear(), noteButtons()];
  const deaf = new Set<Element>();
  const observer = new MutationObserver(() => {
    const appeared = controlsNear().filter((control) => isNew(control) || !near.includes(control));
    const arrived = controlsHere().filter((control) => !pressed.includes(control));
    for (const control of [...appeared, ...arrived]) {
      control.toggleAttribute('data-deaf', true);
      deaf.add(control);
    }
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  setTimeout(() => {
    observer.disconnect();
    for (const control of deaf) control.removeAttribute('data-deaf');
  }, DEAF_MS);
  return observer;
}

/** Any other key, or the pointer, shows that the visitor has moved on. */
function guardKeys(): void {
  let last: { control: Element; time: number; isNew: (control: Element) => boolean } | undefined;
  const onKeyDown = (event: KeyboardEvent): void => {
    const control = event.target as Element;
    if (event.key !== 'Enter' && event.key !== ' ') {
      last = undefined;
      return;
    }
    if (last && control.matches(CONTROL)) {
      const hasReplaced = last.isNew(control) || !last.control.isConnected;
      const isStray = event.repeat
        ? hasReplaced || control !== last.control
        : hasReplaced && event.timeStamp - last.time < DEAF_MS;
      if (isStray) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    last = { control, time: event.timeStamp, isNew: noteButtons() };
  };
  addEventListener('keydown', onKeyDown, true);
  addEventListener('pointerdown', () => (last = undefined), true);
}
