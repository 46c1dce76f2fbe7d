// A table that is typed or printed with its columns lined up by spaces.

const GAP = / {2,}/;

/** With tabs between its cells. It stays as it is unless every row has as many, since spaces do not show an empty one. */
export function withTabsForGaps(text: string): string {
  const rows = text.split(/\r?\n/).map((line) => line.trim().split(GAP));
  const table = rows.slice(rows.findIndex(({ length }) => length > 1)).filter(([first]) => first);
  const widths = new Set(table.map(({ length }) => length));
  const isLinedUp = !text.includes('\t') && table.length > 1 && widths.size === 1 && !widths.has(1);
  // Commas with spaces after them part the cells themselves.
  const hasSeparators = table.every((cells) => /[,;]$/.test(cells[0] ?? ''));
  return isLinedUp && !hasSeparators ? rows.map((cells) => cells.join('\t')).join('\n') : text;
}
