import { sum } from '../../numbers.js';
import type { Table } from '../../report/document.js';
import { fitColumns, measureColumns } from '../columns.js';
import type { Canvas } from './pages.js';

export const PADDING = 3;
const LEAST_FOR_WORDS = 66;
/** Only a table that is both long and wide is set a little smaller. */
const [MANY_ROWS, MANY_COLUMNS] = [36, 11];
const AIR = 10;
const FORM_FIGURE_WIDTH = 46;

export interface ColumnLayout {
  readonly size: number;
  readonly widths: readonly number[];
  /** No cell has had to wrap or shrink. */
  readonly roomy: boolean;
}

/** The largest type at which the columns fit, and their widths with the spare room shared out. */
export function layOutColumns({ type, width }: Canvas, table: Table): ColumnLayout {
  const preferred = table.form
    ? 11
    : table.rows.length >= MANY_ROWS && table.columns.length >= MANY_COLUMNS
      ? 9.5
      : 10;
  const available = width - 2 * PADDING * table.columns.length;
  const bold = table.rows.some(({ strong }) => strong);
  const measure = (text: string, isHeading: boolean) =>
    type.width(text, isHeading ? { size: headingSize(preferred), bold: true } : { size: preferred, bold });
  const unwrapped = measureColumns(table, measure, LEAST_FOR_WORDS);
  // A group's name has several rows to wrap in, so it gives way first.
  const crowded =
    sum(unwrapped.map(({ natural }) => natural + AIR / 2)) > available && table.columns[0]?.holds === 'group';
  const measured = unwrapped.map((column, at) =>
    crowded && at === 0 ? { ...column, natural: column.least } : column,
  );
  const scale = Math.min(1, available / sum(measured.map((column) => column.least)));
  // Headings wrap before figures are crowded.
  const airy = sum(measured.map(({ full }) => full + AIR)) <= available;
  let widths = fitColumns(
    airy ? measured : measured.map((column) => ({ ...column, full: column.natural })),
    available / scale,
  ).map((each) => each * scale);
  const wordy = table.columns.map(({ holds }) => holds !== 'figures');
  const share = (weights: readonly number[], most = Infinity) => {
    const spare = Math.min(most, available - sum(widths));
    widths = widths.map((each, at) => each + (spare * (weights[at] ?? 0)) / (sum(weights) || 1));
  };
  if (table.form) {
    const lacking = widths.map((each, at) => (wordy[at] ? 0 : Math.max(0, FORM_FIGURE_WIDTH - each)));
    share(lacking, sum(lacking));
  }
  // A figure just before words, such as a place, belongs with them and stays narrow.
  const weightOf = (each: number, at: number) =>
    wordy[at] ? (airy ? each : 15) : table.form ? 0 : wordy[at + 1] ? 3 : 30;
  share(widths.map(weightOf));
  return {
    size: preferred * scale,
    widths,
    roomy: sum(measured.map((column) => column.natural)) <= available,
  };
}

export const headingSize = (size: number): number => Math.min(size, 9);
