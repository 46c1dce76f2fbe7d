import { sum } from '../../numbers.js';
import { type Row, type Table, textOf } from '../../report/document.js';
import { fitColumns, measureColumns } from '../columns.js';
import { ROWS_KEPT_TOGETHER } from '../writer.js';
import { type Canvas, drawLines, LINE_SPACING, SHADE, type Strip } from './pages.js';

const PADDING = 4;
const LEAST_FOR_WORDS = 80;
const FORM_FIGURE_WIDTH = 46;
/** So many rows stay together at each end of a table that spans pages. */
const ROWS_AT_AN_END = 3;

/** The largest type at which the columns fit, and their widths with the spare room shared out. */
function layOut({ type, width }: Canvas, table: Table): { size: number; widths: number[] } {
  const preferred = table.form ? 11 : 10;
  const available = width - 2 * PADDING * table.columns.length;
  const measured = measureColumns(
    table,
    (text) => type.width(text, { size: preferred, bold: true }),
    LEAST_FOR_WORDS,
  );
  const scale = Math.min(1, available / sum(measured.map((column) => column.least)));
  let widths = fitColumns(measured, available / scale).map((each) => each * scale);
  const wordy = table.columns.map(({ holds }) => holds === 'words');
  const share = (weights: readonly number[], most = Infinity) => {
    const spare = Math.min(most, available - sum(widths));
    widths = widths.map((each, at) => each + (spare * (weights[at] ?? 0)) / (sum(weights) || 1));
  };
  if (table.form) {
    const lacking = widths.map((each, at) => (wordy[at] ? 0 : Math.max(0, FORM_FIGURE_WIDTH - each)));
    share(lacking, sum(lacking));
  }
  // A figure just before words, such as a place, belongs with them and stays narrow.
  share(widths.map((each, at) => (wordy[at] ? each : table.form || wordy[at + 1] ? 0 : 30)));
  return { size: preferred * scale, widths };
}

export function* tableStrips(canvas: Canvas, table: Table): Generator<Strip> {
  const { pdf, type, left, width } = canvas;
  const { columns, rows, form } = table;
  const { size, widths } = layOut(canvas, table);

  function strip({ cells, strong }: Row, role: 'heading' | 'row' | 'last of group'): Strip {
    const style = { size: role === 'heading' ? size * 0.88 : size, bold: strong };
    const lines = widths.map((room, at) => type.lines(textOf(cells[at]), style, room));
    const lineHeight = style.size * LINE_SPACING;
    const height =
      Math.max(...lines.map((cell) => cell.length)) * lineHeight + (form && role !== 'heading' ? 9 : 2.5);
    const draw = (top: number) => {
      if (role === 'heading') pdf.rect(left, top, width, height).fill(SHADE).fillColor('#000');
      let x = left;
      for (const [at, cell] of lines.entries()) {
        const cellWidth = (widths[at] ?? 0) + 2 * PADDING;
        const align = columns[at]?.holds === 'words' ? 'left' : 'right';
        const textTop = top + (height - cell.length * lineHeight) / 2;
        drawLines(canvas, cell, align === 'left' ? x + PADDING : x + cellWidth - PADDING, textTop, {
          ...style,
          align,
        });
        if (form) pdf.rect(x, top, cellWidth, height).lineWidth(0.5).stroke();
        x += cellWidth;
      }
      const faint = role === 'row' && !form;
      pdf.moveTo(left, top + height).lineTo(left + width, top + height);
      pdf
        .lineWidth(role === 'row' ? 0.4 : form ? 1.2 : 0.7)
        .stroke(faint ? '#bbb' : '#000')
        .strokeColor('#000');
    };
    return { height, draw };
  }

  const heading = {
    ...strip({ cells: columns.map((column) => column.heading), strong: true }, 'heading'),
    keepWithNext: true,
  };
  yield heading;
  const grouped = rows.some((row) => row.opensGroup);
  for (const [index, row] of rows.entries()) {
    const next = rows[index + 1];
    const atAnEnd = index < ROWS_AT_AN_END - 1 || index >= rows.length - ROWS_AT_AN_END;
    const keepWithNext =
      next && (rows.length <= ROWS_KEPT_TOGETHER.table || (grouped ? !next.opensGroup : atAnEnd));
    yield {
      ...strip(row, next && !next.opensGroup ? 'row' : 'last of group'),
      continues: heading,
      keepWithNext,
      gap: next ? 0 : 12,
    };
  }
}
