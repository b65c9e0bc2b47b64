/** A label's place in its series: `7`, `col7` and `G` are all seventh. */
function rankOf(label: string, stem: string): number {
  if (/^[a-z]{1,2}$/i.test(label)) {
    return Array.from(label).reduce((rank, letter) => rank * 26 + parseInt(letter, 36) - 9, 0);
  }
  const isNumber = (stem ? /^\d+$/ : /^(?:0|[1-9]\d*)$/).test(label.slice(stem.length));
  return isNumber && label.startsWith(stem) ? Number(label.slice(stem.length)) : NaN;
}

/** Whether cells count up or down, one by one. */
export function areInOrder(cells: readonly string[]): boolean {
  const stem = /^\D*/.exec(cells[0] ?? '')?.[0] ?? '';
  const ranks = cells.map((cell) => rankOf(cell, stem));
  const [first = NaN, second = NaN] = ranks;
  return ranks.every((rank, index) => rank === first + (second < first ? -index : index));
}

/** Whether cells only name rows or columns: `1 2 3`, `2 1 0`, `A B C` or `col1 col2 col3`. */
export const areLabels = (cells: readonly string[]): boolean =>
  cells.length > 1 && !(Number(cells[0]) > 1 && Number(cells.at(-1)) > 1) && areInOrder(cells);
