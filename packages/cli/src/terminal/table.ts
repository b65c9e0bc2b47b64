import stringWidth from 'string-width';
import { oneLine, render } from './style';

/** The columns that a line takes on screen. */
export const widthOf = (text: string): number => stringWidth(render(text, false));

/** Rows in aligned columns. Columns are aligned left unless `alignments` says otherwise. */
export function formatTable(
  rows: readonly (readonly string[])[],
  alignments: readonly ('left' | 'right')[] = [],
): string {
  const cells = rows.map((row) => row.map(oneLine).map((text) => ({ text, width: widthOf(text) })));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach(({ width }, column) => (widths[column] = Math.max(widths[column] ?? 0, width)));
  }
  const pad = ({ text, width }: { text: string; width: number }, column: number): string => {
    const padding = ' '.repeat((widths[column] ?? 0) - width);
    return alignments[column] === 'right' ? padding + text : text + padding;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
