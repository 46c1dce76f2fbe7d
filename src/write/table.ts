import CliTable from 'cli-table3';
import stringWidth from 'string-width';
import { range } from '../numbers.js';
import {
  FRAME_HEADINGS,
  type Grid,
  type GridFrame,
  type GridRow,
  type Report,
  type Table,
  textOf,
} from '../report/document.js';
import { wrap } from '../text.js';
import { fitColumns, measureColumns } from './columns.js';
import type { WriteOptions } from './writer.js';

const SCREEN = 80;
const GAP = 2;
/** cli-table3 takes time by the square of a table's rows, so long output is many short tables. */
const ROWS_A_TABLE = 36;
const PLAIN = { head: [], border: [], 'padding-left': 0, 'padding-right': 0 };
const GRID_WIDTHS = [10, ...FRAME_HEADINGS.slice(1).map(() => 5), 7];
const GRID_INSIDE = GRID_WIDTHS.reduce((total, width) => total + width + 1, -1);

type Emphasis = (text: string) => string;

const wrapTo = (text: string, width: number): string[] => wrap(text, (line) => stringWidth(line) <= width);

/** " 8 / ", with brackets in place of the spaces around a split. */
function marksOf({ boxes, circled = [] }: GridFrame): string {
  const before = (index: number) => (circled.includes(index) ? '(' : circled.includes(index - 1) ? ')' : ' ');
  return boxes.map((mark, index) => before(index) + (mark || ' ')).join('') + before(boxes.length);
}

function gameRow({ frames, total }: GridRow, bold: Emphasis): CliTable.Cell[] {
  const last = FRAME_HEADINGS.length - 1;
  const cells = FRAME_HEADINGS.map((_, index) => {
    const frame = frames[index];
    const score = String(frame?.total ?? (index === last ? total : ''));
    const padded = score.padStart((GRID_WIDTHS[index + 1] ?? 0) - 1);
    return `${frame ? marksOf(frame) : ''}\n${index === last ? bold(padded) : padded}`;
  });
  return [' Pinfalls\n Score', ...cells];
}

function nameRow({ name, note }: Grid, bold: Emphasis): CliTable.Cell[] {
  const width = GRID_INSIDE - 2 - (note ? note.length + GAP : 0);
  const [first = '', ...rest] = wrapTo(name, width);
  const lines = [
    bold(first) + ' '.repeat(width - stringWidth(first)) + (note && ' '.repeat(GAP) + note),
    ...rest.map(bold),
  ];
  return [{ colSpan: GRID_WIDTHS.length, content: lines.map((line) => ` ${line}`).join('\n') }];
}

function gridTable(rows: readonly CliTable.Cell[][]): string {
  const table = new CliTable({ style: PLAIN, colWidths: [...GRID_WIDTHS] });
  table.push(
    [' Frame', ...FRAME_HEADINGS.map((content) => ({ content, hAlign: 'center' as const }))],
    ...rows,
  );
  return `${table.toString()}\n`;
}

/** Columns that do not fit the screen together go in a further table, beside the first column again. */
function columnGroups(leastWidths: readonly number[]): number[][] {
  const groups = [[0]];
  for (const index of range(leastWidths.length).slice(1)) {
    const group = groups.at(-1) ?? [];
    const width = [...group, index].reduce((total, at) => total + (leastWidths[at] ?? 0) + GAP, -GAP);
    if (width > SCREEN) groups.push([0, index]);
    else group.push(index);
  }
  return groups;
}

function* tableLines(table: Table, bold: Emphasis): Generator<string> {
  const measured = measureColumns(table, stringWidth, 14);
  for (const group of columnGroups(measured.map((column) => column.least))) {
    const widths = fitColumns(
      group.flatMap((at) => measured[at] ?? []),
      SCREEN - GAP * (group.length - 1),
    );
    const rule = `${widths.map((width) => '─'.repeat(width)).join(' '.repeat(GAP))}\n`;
    const lines = (textAt: (at: number) => string, emphasis: Emphasis = String) => {
      const cells = group.map((at, index) => wrapTo(textAt(at), widths[index] ?? 0));
      return range(Math.max(...cells.map((cell) => cell.length))).map((line) => {
        const padded = group.map((at, index) => {
          const text = cells[index]?.[line] ?? '';
          const padding = ' '.repeat(Math.max(0, (widths[index] ?? 0) - stringWidth(text)));
          return table.columns[at]?.holds === 'words' ? text + padding : padding + text;
        });
        return `${emphasis(padded.join(' '.repeat(GAP)).trimEnd())}\n`;
      });
    };
    yield* lines((at) => table.columns[at]?.heading ?? '', bold);
    for (const [index, row] of table.rows.entries()) {
      if (index === 0 || row.opensGroup) yield rule;
      yield* lines((at) => textOf(row.cells[at]), row.strong ? bold : undefined);
    }
    yield '\n';
  }
}

export function* write({ title, subtitle, sections }: Report, { color }: WriteOptions): Generator<string> {
  const bold: Emphasis = (text) => (color ? `\x1b[1m${text}\x1b[22m` : text);
  const paragraph = (text: string | undefined, emphasis: Emphasis = String) =>
    text ? `${wrapTo(text, SCREEN).map(emphasis).join('\n')}\n` : '';
  yield paragraph(title, bold) + paragraph(subtitle) + (title || subtitle ? '\n' : '');
  for (const [index, { heading, blocks }] of sections.entries()) {
    if (heading) yield `${paragraph(heading, bold)}${'═'.repeat(Math.min(SCREEN, stringWidth(heading)))}\n`;
    let rows: CliTable.Cell[][] = [];
    for (const block of blocks) {
      if (block.kind === 'grid') {
        let named = false;
        for (const row of block.rows) {
          if (rows.length >= ROWS_A_TABLE + (named ? 6 : 0)) {
            yield gridTable(rows);
            [rows, named] = [[], false];
          }
          if (!named) rows.push(nameRow(block, bold));
          named = true;
          rows.push(gameRow(row, bold));
        }
      } else if (block.kind === 'table') {
        yield paragraph(block.caption, bold);
        yield* tableLines(block, bold);
      } else if (block.kind === 'note') yield `${paragraph(block.text)}\n`;
    }
    if (rows.length > 0) yield gridTable(rows) + (index < sections.length - 1 ? '\n' : '');
  }
}
