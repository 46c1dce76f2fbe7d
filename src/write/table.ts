import stringWidth from 'string-width';
import { range, sum } from '../lists.js';
import {
  type Cell,
  isStruck,
  markOf,
  FRAME_HEADINGS,
  type Grid,
  type GridFrame,
  type GridRow,
  type Report,
  type Table,
  textOf,
} from '../report/document.js';
import { wrap } from '../text.js';
import {
  asShownToPeople,
  type ColumnWidths,
  fitColumns,
  measureColumns,
  withoutFirstColumn,
} from './columns.js';
import { GRID_INSIDE, GRID_WIDTHS, gridTable, type TextRow } from './text-grid.js';
import type { WriteOptions } from './writer.js';

const SCREEN = 80;
const GAP = 2;
const LEAST_FOR_WORDS = 14;
/** A long grid is many short tables, so that the frames' numbers stay on the screen. One runs on so as not to part a player's games. */
const LINES_A_TABLE = { beforeAPlayer: 32, inAPlayer: 42 };
/** Beside a total that has won. The others in its column leave room for it, so that the figures stay in line. */
const WON = '◄';

type Emphasis = (text: string) => string;

const widthOf = (text: string): number => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text));

const wrapTo = (text: string, width: number): string[] => wrap(text, (line) => widthOf(line) <= width);

/** " 8 / ", with brackets in place of the spaces around a split. */
function boxesText({ boxes, circled }: GridFrame): string {
  const before = (box: number) => (circled?.includes(box) ? '(' : circled?.includes(box - 1) ? ')' : ' ');
  return boxes.reduce((text, mark, box) => text + (mark || ' ') + before(box + 1), before(0));
}

function gameRow({ frames, total }: GridRow, bold: Emphasis): TextRow {
  const pinfalls = [' Pinfalls '];
  const scores = [' Score    '];
  for (const index of FRAME_HEADINGS.keys()) {
    const frame = frames[index];
    const width = GRID_WIDTHS[index + 1] ?? 0;
    const isLast = index === FRAME_HEADINGS.length - 1;
    const score = String(frame?.total ?? (isLast ? total : '')).padStart(width - 1);
    pinfalls.push((frame ? boxesText(frame) : '').padEnd(width));
    scores.push(`${isLast ? bold(score) : score} `);
  }
  return [pinfalls, scores];
}

function nameRow({ name, note }: Grid, bold: Emphasis): TextRow {
  const inside = GRID_INSIDE - 2;
  const fitsBeside = widthOf(note) <= inside / 3 || widthOf(name) + GAP + widthOf(note) <= inside;
  const aside = note && fitsBeside ? ' '.repeat(GAP) + note : '';
  const line = (text: string, emphasis: Emphasis, after = '') => [
    ` ${emphasis(text)}${' '.repeat(Math.max(0, inside - widthOf(text) - widthOf(after)))}${after} `,
  ];
  return [
    ...wrapTo(name, inside - widthOf(aside)).map((text, index) => line(text, bold, index === 0 ? aside : '')),
    ...(fitsBeside ? [] : wrapTo(note, inside).map((text) => line(text, String))),
  ];
}

/** Columns that do not fit the screen together go in a further table, beside those that name the row again. */
function columnGroups(widths: readonly ColumnWidths[], naming: number): number[][] {
  const groups = [range(naming)];
  for (const index of range(widths.length).slice(naming)) {
    const group = groups.at(-1) ?? [];
    const width = [...group, index].reduce((total, at) => total + (widths[at]?.least ?? 0) + GAP, -GAP);
    if (width > SCREEN) groups.push([...range(naming), index]);
    else group.push(index);
  }
  return groups;
}

/** In a crowded table, each group's name gives up its column for a line of its own. */
function withGroupLines(table: Table): { table: Table; groupNames?: string[] } {
  const width =
    sum(measureColumns(table, widthOf, LEAST_FOR_WORDS).map(({ natural }) => natural + GAP)) - GAP;
  if (table.columns[0]?.holds !== 'group' || width <= SCREEN) return { table };
  return { table: withoutFirstColumn(table), groupNames: table.rows.map(({ cells }) => textOf(cells[0])) };
}

/** A terminal has no ink to strike a figure through with, so brackets stand round it. */
function withSigns(table: Table): Table {
  const signAfter = (cell: Cell | undefined) => (isStruck(cell) ? ')' : markOf(cell) === 'won' ? WON : '');
  const hasSigns = table.columns.map((_, at) => table.rows.some(({ cells }) => signAfter(cells[at])));
  const signed = (cell: Cell, at: number) =>
    hasSigns[at] ? (isStruck(cell) ? '(' : '') + textOf(cell) + (signAfter(cell) || ' ') : cell;
  return {
    ...table,
    columns: table.columns.map((column, at) =>
      hasSigns[at] ? { ...column, heading: `${column.heading} ` } : column,
    ),
    rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(signed) })),
  };
}

/** Each row has a rule under it. */
const linesIn = (rows: readonly TextRow[]): number => sum(rows.map((lines) => lines.length + 1));

function* tableLines(given: Table, bold: Emphasis): Generator<string> {
  const { table, groupNames } = withGroupLines(withSigns(given));
  const measured = measureColumns(table, widthOf, LEAST_FOR_WORDS);
  const naming = Math.max(1, table.columns.findIndex(({ holds }) => holds === 'words') + 1);
  for (const group of columnGroups(measured, naming)) {
    const own = group.flatMap((at) => measured[at] ?? []);
    const widths = fitColumns(own, SCREEN - GAP * (group.length - 1));
    const rule = `${widths.map((width) => '─'.repeat(width)).join(' '.repeat(GAP))}\n`;
    const lines = (textAt: (at: number) => string, emphasis: Emphasis = String) => {
      const cells = group.map((at, index) => wrapTo(textAt(at), widths[index] ?? 0));
      return range(Math.max(...cells.map((cell) => cell.length))).map((line) => {
        const padded = group.map((at, index) => {
          const text = cells[index]?.[line] ?? '';
          const padding = ' '.repeat(Math.max(0, (widths[index] ?? 0) - widthOf(text)));
          return table.columns[at]?.holds === 'figures' ? padding + text : text + padding;
        });
        return `${emphasis(padded.join(' '.repeat(GAP)).trimEnd())}\n`;
      });
    };
    yield* lines((at) => table.columns[at]?.heading ?? '', bold);
    for (const [index, row] of table.rows.entries()) {
      if (index === 0 || row.opensGroup) yield rule;
      if (row.lineAbove) yield `${bold(`━━ ${row.lineAbove} `.padEnd(rule.trimEnd().length, '━'))}\n`;
      if (groupNames?.[index]) yield* wrapTo(groupNames[index], SCREEN).map((line) => `${bold(line)}\n`);
      yield* lines((at) => textOf(row.cells[at]), row.strong ? bold : undefined);
    }
    yield '\n';
  }
}

export function* write(report: Report, { color }: WriteOptions): Generator<string> {
  const { title, subtitle, heading = [] } = report;
  const sections = report.sections.filter(({ ornamental }) => !ornamental);
  const bold: Emphasis = (text) => (color ? `\x1b[1m${text}\x1b[22m` : text);
  const paragraph = (text: string | undefined, emphasis: Emphasis = String) =>
    text ? `${wrapTo(text, SCREEN).map(emphasis).join('\n')}\n` : '';
  yield* [paragraph(title, bold), ...[...heading, subtitle].map((line) => paragraph(line))];
  if (title || subtitle || heading.length > 0) yield '\n';
  for (const [index, { heading, blocks }] of sections.entries()) {
    if (heading) yield `${paragraph(heading, bold)}${'═'.repeat(Math.min(SCREEN, widthOf(heading)))}\n`;
    let rows: TextRow[] = [];
    for (const block of blocks) {
      if (block.kind !== 'grid' && rows.length > 0) yield gridTable(rows.splice(0));
      if (block.kind === 'grid') {
        let named = false;
        for (const row of block.rows) {
          if (linesIn(rows) >= (named ? LINES_A_TABLE.inAPlayer : LINES_A_TABLE.beforeAPlayer)) {
            yield gridTable(rows);
            rows = [];
            named = false;
          }
          if (!named) rows.push(nameRow(block, bold));
          named = true;
          rows.push(gameRow(row, bold));
        }
      } else if (block.kind === 'table') {
        yield paragraph(block.caption, bold);
        yield* tableLines(asShownToPeople(block), bold);
      } else if (block.kind === 'banner') yield paragraph(block.text, bold);
      else if (block.kind === 'headline') yield `${paragraph(block.text, bold)}\n`;
      else if (block.kind === 'note') yield `${paragraph(block.text, block.strong ? bold : undefined)}\n`;
    }
    if (rows.length > 0) yield gridTable(rows) + (index < sections.length - 1 ? '\n' : '');
  }
}
