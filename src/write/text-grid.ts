// The rules around the score grid in a terminal.
import CliTable from 'cli-table3';
import { FRAME_HEADINGS } from '../report/document.js';

export const GRID_WIDTHS = [10, ...FRAME_HEADINGS.slice(1).map(() => 5), 7];
export const GRID_INSIDE = GRID_WIDTHS.reduce((total, width) => total + width + 1, -1);

/** A row's lines, each a text for every column or one text across them all. Each text fills its width. */
export type TextRow = readonly (readonly string[])[];

const PLAIN = { head: [], border: [], 'padding-left': 0, 'padding-right': 0 };
const SLOT = '§';
const MOST_DRAWINGS_KEPT = 200;

function draw(rows: readonly TextRow[]): string {
  const table = new CliTable({ style: PLAIN, colWidths: [...GRID_WIDTHS] });
  table.push([' Frame', ...FRAME_HEADINGS.map((content) => ({ content, hAlign: 'center' as const }))]);
  for (const lines of rows) {
    const slots = (width: number) => lines.map(() => SLOT.repeat(width)).join('\n');
    const across = lines[0]?.length === 1;
    table.push(
      across ? [{ colSpan: GRID_WIDTHS.length, content: slots(GRID_INSIDE) }] : GRID_WIDTHS.map(slots),
    );
  }
  return `${table.toString()}\n`;
}

/** By the shape of the rows: what cli-table3 drew between the texts. */
const drawings = new Map<string, readonly string[]>();

/** cli-table3 is slow, so it draws each shape of table once, with slots that are then filled. */
export function gridTable(rows: readonly TextRow[]): string {
  const shape = rows.map((lines) => `${lines.length}x${lines[0]?.length}`).join();
  if (drawings.size > MOST_DRAWINGS_KEPT) drawings.clear();
  const between = drawings.get(shape) ?? draw(rows).split(new RegExp(`${SLOT}+`));
  drawings.set(shape, between);
  let slot = 0;
  let table = between[0] ?? '';
  for (const lines of rows)
    for (const texts of lines) for (const text of texts) table += text + between[++slot];
  return table;
}
