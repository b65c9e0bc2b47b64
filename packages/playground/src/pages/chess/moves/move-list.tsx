import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Action } from '../../../ui/action';
import { Icon } from '../controls/icon';
import { useWords } from '../words/messages';
import { endOfLine, isWhites, lineFrom, numberOf, textOf, type Ply } from './plies';
import type { Cursor } from './use-cursor';

/** The moves, as on a scoresheet. It is one stop for Tab, and the arrows step through it. */
export function MoveList({ cursor, children }: { cursor: Cursor; children: VNode }): VNode {
  const { page } = useWords();
  const { start, ply, goTo } = cursor;
  const list = useRef<HTMLDivElement>(null);
  const steps = [
    { name: 'first', key: 'Home', to: start },
    { name: 'previous', key: 'ArrowLeft', to: ply.previous ?? ply },
    { name: 'next', key: 'ArrowRight', to: ply.next ?? ply },
    { name: 'last', key: 'End', to: endOfLine(ply) },
  ] as const;

  useLayoutEffect(() => {
    const top = list.current?.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0;
    list.current?.scrollTo({ top: top - list.current.clientHeight / 2 });
  }, [ply]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.altKey) return;
    event.preventDefault();
    goTo(step.to);
  }

  return (
    <div class="chess-moves" onKeyDown={onKeyDown}>
      <div ref={list} class="chess-scoresheet" role="group" aria-label={page.moves} tabIndex={0}>
        {start.next ? (
          <Line first={start.next} cursor={cursor} />
        ) : (
          <p class="muted">{page.noMoves}</p>
        )}
      </div>
      <div class="chess-steps">
        {steps.map(({ name, to }) => (
          <Action
            key={name}
            class="quiet"
            label={page.steps[name]}
            title={page.steps[name]}
            isEnabled={to !== ply}
            onPress={() => {
              goTo(to);
            }}
          >
            <Icon name={name} />
          </Action>
        ))}
        {children}
      </div>
    </div>
  );
}

function Line({ first, cursor }: { first: Ply; cursor: Cursor }): VNode {
  const { chess } = useWords();
  const isNumbered = (ply: Ply): boolean =>
    isWhites(ply) || ply === first || Boolean(ply.previous?.variations.length);
  return (
    <>
      {lineFrom(first).map((ply, index) => (
        <Fragment key={index}>
          {isNumbered(ply) && <span class="chess-number">{numberOf(ply)}</span>}
          <button
            class={isWhites(ply) ? 'chess-whites' : 'chess-blacks'}
            tabIndex={-1}
            aria-current={ply === cursor.ply || undefined}
            onClick={() => {
              cursor.goTo(ply);
            }}
          >
            {chess.san(textOf(ply))}
          </button>
          {ply.variations.map((variation, place) => (
            <div key={place} class="chess-variation">
              <Line first={variation} cursor={cursor} />
            </div>
          ))}
        </Fragment>
      ))}
    </>
  );
}
