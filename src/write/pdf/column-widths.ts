import { sum } from '../../lists.js';
import { type Table, textOf } from '../../report/document.js';
import { fitColumns, measureColumns } from '../columns.js';
import type { Canvas } from './pages.js';

const PADDING = 3;
const LEAST_FOR_WORDS = 66;
const LONGEST_WHOLE_WORD = 90;
/** Only a table that is both long and wide is set a little smaller. */
const MANY_ROWS = 36;
const MANY_COLUMNS = 11;
const SIZES = { form: 11, usual: 10, crowded: 9.5, heading: 9 };
const MOST_ZOOM_OF_HEADINGS = 1.5;
const MOST_ZOOM_OF_INSETS = 1.8;
const CLAIMS = { figure: 30, figureBeforeWords: 3, crowdedWords: 15 };
/** The room beside a column's text that lets it breathe. */
const AIR = 10;
const FORM_FIGURE_WIDTH = 46;

export interface ColumnLayout {
  readonly size: number;
  readonly headingSize: number;
  readonly widths: readonly number[];
  /** No cell has had to wrap or shrink. */
  readonly roomy: boolean;
}

function usualSize({ form, rows, columns }: Table): number {
  if (form) return SIZES.form;
  return rows.length >= MANY_ROWS && columns.length >= MANY_COLUMNS ? SIZES.crowded : SIZES.usual;
}

/** How much of the spare width a column gets, beside the others. */
function claimOnSpareRoom({ columns, form }: Table, at: number, width: number, airy: boolean): number {
  const holdsWords = (index: number) => (columns[index]?.holds ?? 'figures') !== 'figures';
  if (holdsWords(at)) return airy ? width : CLAIMS.crowdedWords;
  if (form) return 0;
  // A figure just before words, such as a place, belongs with them and stays narrow.
  return holdsWords(at + 1) ? CLAIMS.figureBeforeWords : CLAIMS.figure;
}

/** The room between a cell's text and its edge, which grows with the type. */
export const insetOf = ({ zoom }: Canvas): number =>
  PADDING * Math.min(MOST_ZOOM_OF_INSETS, Math.max(1, zoom));

export function compactWidth({ type, zoom }: Canvas, table: Table): number {
  const measure = (text: string) => type.width(text, { size: SIZES.usual, bold: true });
  const columns = measureColumns(table, measure, LEAST_FOR_WORDS);
  return zoom * sum(columns.map(({ full }) => full + 2 * (AIR + PADDING)));
}

/** The largest type at which the columns fit, and their widths with the spare room shared out. */
export function layOutColumns(canvas: Canvas, table: Table): ColumnLayout {
  const { type, width, zoom } = canvas;
  const preferred = usualSize(table) * zoom;
  const headingSize = SIZES.heading * Math.min(zoom, MOST_ZOOM_OF_HEADINGS);
  const available = width - 2 * insetOf(canvas) * table.columns.length;
  const bold = [...table.rows, ...table.columns].some(({ strong }) => strong);
  const measure = (text: string, isHeading: boolean) =>
    type.width(text, isHeading ? { size: headingSize, bold: true } : { size: preferred, bold });
  const unwrapped = measureColumns(table, measure, LEAST_FOR_WORDS * zoom);
  // A group's name has several rows to wrap in, so it gives way first.
  const crowded =
    sum(unwrapped.map(({ natural }) => natural + AIR / 2)) > available && table.columns[0]?.holds === 'group';
  const measured = unwrapped.map((column, at) => {
    if (!crowded || at > 0) return column;
    const words = table.rows.flatMap(({ cells }) => textOf(cells[0]).split(/[ -]/));
    const longestWord = words.reduce((widest, word) => Math.max(widest, measure(word, false)), 0);
    const least = Math.max(column.least, Math.min(longestWord, LONGEST_WHOLE_WORD * zoom));
    return { ...column, least, natural: least };
  });
  const scale = Math.min(1, available / sum(measured.map((column) => column.least)));
  // Headings wrap before figures are crowded.
  const airy = sum(measured.map(({ full }) => full + AIR)) <= available;
  const wanted = airy ? measured : measured.map((column) => ({ ...column, full: column.natural }));
  let widths = fitColumns(wanted, available / scale).map((each) => each * scale);
  const share = (weights: readonly number[], most = Infinity) => {
    const spare = Math.min(most, available - sum(widths));
    widths = widths.map((each, at) => each + (spare * (weights[at] ?? 0)) / (sum(weights) || 1));
  };
  if (table.form) {
    const lacking = widths.map((each, at) =>
      table.columns[at]?.holds === 'figures' ? Math.max(0, FORM_FIGURE_WIDTH * zoom - each) : 0,
    );
    share(lacking, sum(lacking));
  }
  share(widths.map((each, at) => claimOnSpareRoom(table, at, each, airy)));
  const roomy = sum(measured.map((column) => column.natural)) <= available;
  return { size: preferred * scale, headingSize: headingSize * scale, widths, roomy };
}
