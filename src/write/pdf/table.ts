import { range } from '../../lists.js';
import { type Cell, isStruck, markOf, type Row, type Table, textOf } from '../../report/document.js';
import { groupsAsTables, halvesOf, withoutFirstColumn } from '../columns.js';
import { COLORS } from '../look.js';
import { ROWS_KEPT_TOGETHER } from '../writer.js';
import { type ColumnLayout, compactWidth, insetOf, layOutColumns } from './column-widths.js';
import {
  asOneStrip,
  type Canvas,
  drawLines,
  drawMarked,
  fillBox,
  LINE_SPACING,
  type Strip,
} from './pages.js';

/** So many rows stay together at each end of a table that spans pages. */
const ROWS_AT_AN_END = 3;
/** So few groups can each have a row for their name. More keep their column. */
const MOST_GROUP_ROWS = 6;
const MOST_ROWS_IN_A_GROUP = 7;
const BETWEEN_HALVES = 12;
const GAP_BELOW = 8;
const ROW_PADDING = { heading: 2, form: 9, airy: 3, usual: 1, long: 0.3 };
/** As a share of the rows. */
const LARGEST_HALF = 0.6;
const SMALLEST_TYPE_IN_HALVES = 9;

type RowKind = 'heading' | 'row' | 'last of group';

interface TableOnCanvas {
  readonly canvas: Canvas;
  readonly table: Table;
  readonly layout: ColumnLayout;
}

/** A figure, which ends at `right`. */
function drawStruck({ pdf, type }: Canvas, text: string, right: number, y: number, size: number): void {
  const style = { size, color: COLORS.grey, align: 'right' } as const;
  type.draw(text, right, y, style);
  pdf.moveTo(right - type.width(text, style) - 1, y).lineTo(right + 1, y);
  pdf.lineWidth(size / 14).stroke();
}

function lineStrip({ canvas, layout }: TableOnCanvas, words: string): Strip {
  const style = { size: layout.headingSize, bold: true, color: COLORS.paper, align: 'center' } as const;
  const height = style.size * LINE_SPACING + 1;
  const draw = (top: number) => {
    fillBox(canvas, COLORS.accent, canvas.left, top, canvas.width, height);
    canvas.type.draw(words, canvas.left + canvas.width / 2, top + height / 2, style);
  };
  return { height, draw };
}

function rowStrip(drawing: TableOnCanvas, { cells, strong, subordinate }: Row, role: RowKind): Strip {
  const { canvas, table, layout } = drawing;
  const { columns, form } = table;
  const { size, headingSize, widths } = layout;
  const padding = role === 'heading' ? ROW_PADDING.heading : paddingOf(drawing);
  const { pdf, type, left, width } = canvas;
  const inset = insetOf(canvas);
  const style = {
    size: role === 'heading' ? headingSize : size,
    bold: strong,
    color: subordinate ? COLORS.grey : undefined,
  };
  const lines = widths.map((room, at) => type.lines(textOf(cells[at]), style, room));
  const lineHeight = style.size * LINE_SPACING;
  const height = Math.max(...lines.map((cell) => cell.length)) * lineHeight + padding;
  const draw = (top: number) => {
    if (role === 'heading') fillBox(canvas, COLORS.shade, left, top, width, height);
    let x = left;
    for (const [at, cell] of lines.entries()) {
      const cellWidth = (widths[at] ?? 0) + 2 * inset;
      const align = columns[at]?.holds === 'figures' ? 'right' : 'left';
      const slack = height - padding - cell.length * lineHeight;
      const textTop = top + padding / 2 + (role === 'heading' ? slack : form ? slack / 2 : 0);
      const edge = align === 'left' ? x + inset : x + cellWidth - inset;
      const mark = subordinate ? undefined : markOf(cells[at]);
      const bold = strong || (role !== 'heading' && !subordinate && columns[at]?.strong);
      if (mark) drawMarked(canvas, cell.join(''), edge, textTop + lineHeight / 2, { ...style, align }, mark);
      else if (isStruck(cells[at]))
        drawStruck(canvas, cell.join(''), edge, textTop + lineHeight / 2, style.size);
      else drawLines(canvas, cell, edge, textTop, { ...style, align, bold });
      if (form) pdf.rect(x, top, cellWidth, height).lineWidth(0.5).stroke();
      x += cellWidth;
    }
    const faint = role === 'row' && !form;
    const indent = faint && columns[0]?.holds === 'group' ? (widths[0] ?? 0) + 2 * inset : 0;
    pdf.moveTo(left + indent, top + height).lineTo(left + width, top + height);
    pdf.lineWidth(role === 'row' ? 0.4 : form ? 1.2 : 0.7);
    pdf.stroke(faint ? '#bbb' : '#000').strokeColor('#000');
  };
  return { height, draw };
}

/** A group's name runs down its column, in the lines that the rows have anyway, so that it makes no row taller. */
function withGroupNamesSpread({ canvas, table: { columns, rows }, layout }: TableOnCanvas): readonly Row[] {
  if (columns[0]?.holds !== 'group') return rows;
  const linesOf = (cell: Cell | undefined, column: number) =>
    canvas.type.lines(textOf(cell), layout, layout.widths[column] ?? 0);
  const linesBesideName = ({ cells }: Row) =>
    Math.max(1, ...cells.slice(1).map((cell, at) => linesOf(cell, at + 1).length));
  let restOfName: string[] = [];
  return rows.map((row, index) => {
    if (row.opensGroup) restOfName = linesOf(row.cells[0], 0);
    const isLast = rows[index + 1]?.opensGroup ?? true;
    const taken = isLast ? restOfName.length : linesBesideName(row);
    return { ...row, cells: row.cells.with(0, restOfName.splice(0, taken).join(' ')) };
  });
}

function groupRow({ canvas, table: { form } }: TableOnCanvas, name: Cell | undefined): Strip {
  const style = { size: (form ? 13 : 10) * canvas.zoom, bold: true };
  const above = form ? 6 : 1.5;
  const lines = canvas.type.lines(textOf(name), style, canvas.width - 2 * insetOf(canvas));
  const draw = (top: number) => drawLines(canvas, lines, canvas.left + insetOf(canvas), top + above, style);
  return { height: lines.length * style.size * LINE_SPACING + above, draw, keepWithNext: true };
}

function inSmallGroup(rows: readonly Row[], index: number): boolean {
  const opens = (at: number) => at === rows.length || rows[at]?.opensGroup === true;
  const back = range(MOST_ROWS_IN_A_GROUP).find((steps) => opens(index - steps));
  return back !== undefined && range(MOST_ROWS_IN_A_GROUP - back).some((steps) => opens(index + steps + 1));
}

/** A short table is never cut by a page break, nor is a small group, nor the few rows at each end. */
function keepsWithNext({ rows, wholeGroups }: Table, index: number, mayBreak: boolean): boolean {
  if (index === rows.length - 1) return false;
  if (!mayBreak && rows.length <= ROWS_KEPT_TOGETHER.table) return true;
  if (rows[index + 1]?.subordinate || rows[index + 1]?.lineAbove) return true;
  if (rows[index + 1]?.opensGroup) return false;
  const isNearAnEnd = index < ROWS_AT_AN_END - 1 || index >= rows.length - ROWS_AT_AN_END;
  return wholeGroups === true || inSmallGroup(rows, index) || isNearAnEnd;
}

function paddingOf({ table: { form, airy, rows }, canvas: { zoom } }: TableOnCanvas): number {
  // A form that is shrunk to fit a page gives up its room for a pen much sooner than the size of its type.
  if (form) return ROW_PADDING.form * Math.min(1, zoom) ** 3;
  if (airy) return ROW_PADDING.airy * zoom;
  return rows.length > ROWS_KEPT_TOGETHER.table ? ROW_PADDING.long : ROW_PADDING.usual;
}

/** `title` is the table's, and `names` has the name of each group that gets a row of its own. */
interface Labels {
  readonly title?: string;
  readonly names?: readonly (Cell | undefined)[];
}

function* stripsOf(drawing: TableOnCanvas, mayBreak: boolean, labels: Labels = {}): Generator<Strip> {
  const { title, names = [] } = labels;
  const { columns } = drawing.table;
  const rows = withGroupNamesSpread(drawing);
  const headings = { cells: columns.map((column) => column.heading), strong: true };
  const heading = { ...rowStrip(drawing, headings, 'heading'), keepWithNext: true };
  yield heading;
  // The headings say enough where a page begins with a group that has its name beside it.
  const continuing = (...parts: (Cell | undefined)[]) =>
    asOneStrip([groupRow(drawing, `${parts.map(textOf).filter(Boolean).join(': ')} (continued)`), heading]);
  // A page that begins in the middle of one table of places must say which that is.
  const isRanked = columns.some(({ strong }) => strong);
  let withinGroup: Strip = isRanked && title ? continuing(title) : heading;
  for (const [index, row] of rows.entries()) {
    const next = rows[index + 1];
    const name = columns[0]?.holds === 'group' ? drawing.table.rows[index]?.cells[0] : names[index];
    if (row.opensGroup && name) withinGroup = continuing(title, name);
    if (row.opensGroup && names.length > 0)
      yield { ...groupRow(drawing, name), continues: title ? continuing(title) : heading };
    if (row.lineAbove)
      yield { ...lineStrip(drawing, row.lineAbove), keepWithNext: true, continues: withinGroup };
    const strip = rowStrip(drawing, row, next && !next.opensGroup ? 'row' : 'last of group');
    yield {
      ...strip,
      continues: row.opensGroup ? heading : withinGroup,
      keepWithNext: keepsWithNext(drawing.table, index, mayBreak),
      gap: next ? 0 : GAP_BELOW,
    };
  }
}

const sideBySide = (left: Strip, right: Strip | undefined): Strip => ({
  ...left,
  height: Math.max(left.height, right?.height ?? 0),
  draw: (top) => [left, right].forEach((strip) => strip?.draw(top)),
  continues: left.continues && sideBySide(left.continues, right?.continues),
});

/** Only if they are even, and their type need not shrink much. */
function savesRoom(canvas: Canvas, table: Table, halves: readonly Table[]): boolean {
  const layout = layOutColumns(canvas, table);
  const isEven =
    halves.every(({ rows }) => rows.length <= LARGEST_HALF * table.rows.length) && table.rows.length > 2;
  return isEven && (layout.roomy || isLong(table)) && layout.size >= SMALLEST_TYPE_IN_HALVES * canvas.zoom;
}

const isLong = ({ rows }: Table): boolean => rows.length > ROWS_KEPT_TOGETHER.table / 2;

function inHalves(canvas: Canvas, table: Table): Strip[] | undefined {
  const width = (canvas.width - BETWEEN_HALVES) / 2;
  const ofGroups = table.airy ? groupsAsTables(table) : undefined;
  const halves = ofGroups ?? halvesOf(table);
  if (halves.length < 2 || !(table.airy ?? savesRoom({ ...canvas, width }, table, halves))) return undefined;
  // Both have the same columns.
  const layout = layOutColumns({ ...canvas, width }, ofGroups ? withoutFirstColumn(table) : table);
  const [left = [], right = []] = halves.map((half, side) => {
    const column = { ...canvas, width, left: canvas.left + side * (width + BETWEEN_HALVES) };
    const drawing = { canvas: column, table: half, layout };
    return [...(ofGroups ? [groupRow(drawing, half.caption)] : []), ...stripsOf(drawing, isLong(table))];
  });
  const isLeftLonger = left.length >= right.length;
  return (isLeftLonger ? left : right).map((strip, index) =>
    sideBySide(strip, (isLeftLonger ? right : left)[index]),
  );
}

export function tableStrips(canvas: Canvas, given: Table, title?: string): Iterable<Strip> {
  const halves = given.halves && inHalves(canvas, given);
  if (halves) return halves;
  const { columns, rows } = given;
  const hasGroupRows =
    columns[0]?.holds === 'group' && rows.filter((row) => row.opensGroup).length <= MOST_GROUP_ROWS;
  const table = hasGroupRows ? withoutFirstColumn(given) : given;
  const own = {
    ...canvas,
    width: Math.min(canvas.width, table.compact ? compactWidth(canvas, table) : Infinity),
  };
  const names = hasGroupRows ? rows.map(({ cells }) => cells[0]) : [];
  return stripsOf({ canvas: own, table, layout: layOutColumns(own, table) }, hasGroupRows, { title, names });
}
