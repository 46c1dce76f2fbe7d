// A worksheet that was read, written again with some cells and rows changed. Only its values and merges are kept.
import writeWorkbook from 'write-excel-file/universal';
import { groupBy } from '../lists.js';
import { outcomeOf, type Parting, type TableEdit } from '../read/text/rewrite.js';
import type { Row } from '../read/text/rows.js';
import type { Sheet } from '../read/text/source.js';
import { linesOf } from '../text.js';
import { escaped } from './xlsx.js';

type NewRow = Pick<Row, 'merged'> & { readonly cells: readonly string[] };

function* rowsAfter(sheet: Sheet, edits: readonly TableEdit[], { cellsIn }: Parting): Generator<NewRow> {
  const rows = new Map(Array.from(sheet.rows(), (row) => [row.line, row]));
  const lines = Array.from(linesOf(sheet.text));
  const byLine = groupBy(edits, ({ line }) => Math.min(line, lines.length + 1));
  for (const { line, content } of [...lines, { line: lines.length + 1, content: '' }]) {
    const row = rows.get(line);
    const old = row ? cellsIn(row) : content.split('\t');
    const { above, cells = old, becomes } = outcomeOf(old, byLine.get(line) ?? []);
    for (const added of above) yield { cells: added };
    if (becomes === 'a remark') yield { cells: cells.with(0, `# ${cells[0] || 'left out'}`) };
    else if (!becomes) yield { cells, merged: row?.merged };
  }
}

export async function editedWorksheet(
  sheet: Sheet,
  edits: readonly TableEdit[],
  parting: Parting,
): Promise<Uint8Array> {
  const rows = [...rowsAfter(sheet, edits, parting)];
  const continues = (index: number, at: number) =>
    rows[index]?.merged?.includes(at) && rows[index].cells[at] === rows[index - 1]?.cells[at];
  const data = rows.map(({ cells }, index) =>
    cells.map((cell, at) => {
      if (cell === '' || continues(index, at)) return null;
      let rowSpan = 1;
      while (continues(index + rowSpan, at)) rowSpan++;
      const value = String(Number(cell)) === cell && isFinite(Number(cell)) ? Number(cell) : escaped(cell);
      return rowSpan > 1 ? { value, rowSpan } : value;
    }),
  );
  const workbook = await writeWorkbook([{ sheet: sheet.sheet, data }]).toBlob();
  return new Uint8Array(await workbook.arrayBuffer());
}
