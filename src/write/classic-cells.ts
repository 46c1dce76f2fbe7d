// Only for speed: a large file is the same few cells over and over, so each is spelt out once.
// That takes a tenth off the time of 100,000 games.
const spelledBoxes = new WeakMap<readonly string[], string>();
const spelledTotals: string[] = [];

export function boxCells(boxes: readonly string[]): string {
  let cells = spelledBoxes.get(boxes);
  if (cells === undefined) {
    cells = ['', ...boxes].join('\t').replaceAll('-', '0').trimEnd();
    spelledBoxes.set(boxes, cells);
  }
  return cells;
}

export const totalCells = (total: number): string => (spelledTotals[total] ??= `\t\t${total}`);
