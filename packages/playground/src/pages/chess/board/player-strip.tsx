import type { Colour } from '@kata/chess';
import type { ComponentChildren, VNode } from 'preact';
import { useWords } from '../words/messages';
import { PieceIcon } from './piece';

interface Props {
  readonly colour: Colour;
  readonly name: string;
  readonly rating?: string | number;
  /** The clock. */
  readonly children?: ComponentChildren;
}

export function PlayerStrip({ colour, name, rating, children }: Props): VNode {
  const { chess } = useWords();
  return (
    <div class="chess-player" role="group" aria-label={chess.colours[colour]}>
      <PieceIcon colour={colour} kind="king" />
      <bdi>{name}</bdi>
      <span class="muted">{rating}</span>
      {children}
    </div>
  );
}
