import type { Taquin } from '@kata/puzzle-solver';
import { taquinMessages } from '@kata/puzzle-solver/messages';
import type { VNode } from 'preact';
import { BoardGrid, type Cell, type CellLook } from '../../ui/board-grid';
import { usePrevious } from '../../ui/puzzle/use-previous';
import { useKeys } from '../../ui/use-keys';
import { useMessages } from '../../visit/settings';
import { pageMessages } from './messages';

interface Props {
  readonly taquin: Taquin;
  readonly hinted: number | undefined;
  readonly onSlide: (tile: number) => void;
}

/** For each arrow, where the tile that slides that way lies from the hole. */
const SOURCES: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: 1, column: 0 },
  ArrowDown: { row: -1, column: 0 },
  ArrowLeft: { row: 0, column: 1 },
  ArrowRight: { row: 0, column: -1 },
};

export function TaquinBoard({ taquin, hinted, onSlide }: Props): VNode {
  const words = useMessages(taquinMessages);
  const messages = useMessages(pageMessages);
  const rows = taquin.toRows();
  const columns = rows[0]?.length ?? 1;
  const before = usePrevious(rows, taquin.cle());
  const movable = taquin.movableTiles();

  function slide({ row, column }: Cell): void {
    const tile = rows[row]?.[column];
    if (tile) onSlide(tile);
  }

  function onKey(event: KeyboardEvent): void {
    const source = SOURCES[event.key];
    if (!event.shiftKey || !source) return;
    event.preventDefault();
    const [row, column] = taquin.trouverTrou();
    slide({ row: row + source.row, column: column + source.column });
  }

  useKeys(onKey);

  function look({ row, column }: Cell): CellLook {
    const tile = rows[row]?.[column];
    if (!tile) return { label: words.hole };
    const isInPlace = tile === row * columns + column + 1;
    const from = cellOf(tile, before) ?? { row, column };
    return {
      label: isInPlace ? `${words.tile(tile)}, ${messages.inPlace}` : words.tile(tile),
      class: movable.includes(tile) ? 'movable' : undefined,
      content: (
        <span
          key={tile}
          class={`taquin-tile ${isInPlace ? 'in-place' : ''} ${tile === hinted ? 'hinted' : ''}`}
          style={{ '--down': from.row - row, '--across': from.column - column }}
        >
          {tile}
        </span>
      ),
    };
  }

  return (
    <div class="taquin-tray" style={{ '--shape': Math.min(columns / rows.length, 1) }}>
      <BoardGrid
        label={words.name}
        rows={rows.length}
        columns={columns}
        look={look}
        onActivate={slide}
        onKey={onKey}
      />
    </div>
  );
}

function cellOf(tile: number, rows: readonly (readonly number[])[]): Cell | undefined {
  const row = rows.findIndex((tiles) => tiles.includes(tile));
  const column = rows[row]?.indexOf(tile);
  return column === undefined ? undefined : { row, column };
}
