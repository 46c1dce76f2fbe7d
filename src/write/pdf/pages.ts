import type { Mark } from '../../report/document.js';
import { COLORS, PAINT_OF_MARK } from '../look.js';
import type { Style, Typesetter } from './type.js';

export const LINE_SPACING = 1.25;
const MOST_OF_A_PAGE_KEPT_TOGETHER = 0.75;

/** What the parts of a PDF are drawn with, and the left edge and width of the page's content. */
export interface Canvas {
  readonly pdf: PDFKit.PDFDocument;
  readonly type: Typesetter;
  readonly left: number;
  readonly width: number;
  /** How many times their usual size grids and tables are drawn, as far as the width allows. */
  readonly zoom: number;
  /** Those that have been drawn on the page in hand, for its key. */
  readonly marks: Set<Mark>;
}

/** A strip across the page that is never cut. */
export interface Strip {
  readonly height: number;
  readonly draw: (top: number) => void;
  /** Space below, which may fall off the end of a page. */
  readonly gap?: number;
  readonly keepWithNext?: boolean;
  readonly newPage?: boolean;
  /** The heading to repeat when this strip is the first on a page. */
  readonly continues?: Strip;
  /** What stands in its place where only this much of the page is left; nothing, to go on to the next page. */
  readonly squeezed?: (room: number) => Strip | undefined;
}

export const NOTHING: Strip = { height: 0, draw: () => undefined };

export function drawRule({ pdf }: Canvas, left: number, right: number, y: number, thickness: number): void {
  pdf.moveTo(left, y).lineTo(right, y).lineWidth(thickness).stroke();
}

export function fillBox(
  { pdf }: Canvas,
  color: string,
  ...box: [left: number, top: number, width: number, height: number]
): void {
  pdf
    .rect(...box)
    .fill(color)
    .fillColor(COLORS.ink);
}

/** The room round a marked text, as a share of its size. */
export const ROUND_A_MARK = { across: 0.24, down: 0.57 };

/** As `type.draw`, on a rounded patch. The text stands where it would without one. */
export function drawMarked(
  { pdf, type, marks }: Canvas,
  text: string,
  x: number,
  y: number,
  given: Style,
  mark: Mark,
): void {
  marks.add(mark);
  const { fill, outline, text: color } = PAINT_OF_MARK[mark];
  const style = { ...given, bold: true, color };
  const width = type.width(text, style);
  const across = ROUND_A_MARK.across * style.size;
  const down = ROUND_A_MARK.down * style.size;
  const left = x - { left: 0, center: width / 2, right: width }[style.align ?? 'left'];
  pdf.roundedRect(left - across, y - down, width + 2 * across, 2 * down, across).lineWidth(0.5);
  if (outline) pdf.fillAndStroke(fill, outline);
  else pdf.fill(fill);
  type.draw(text, x, y, style);
}

export function drawLines({ type }: Canvas, lines: string[], x: number, top: number, style: Style): void {
  lines.forEach((line, index) => type.draw(line, x, top + (index + 0.5) * style.size * LINE_SPACING, style));
}

export function paragraph(canvas: Canvas, text: string, style: Style, more: Partial<Strip>): Strip {
  const lines = canvas.type.lines(text, style, canvas.width);
  const draw = (top: number) => drawLines(canvas, lines, canvas.left, top, style);
  return { height: lines.length * style.size * LINE_SPACING, draw, ...more };
}

export function drawStrips(strips: readonly Strip[], top: number): void {
  let y = top;
  for (const strip of strips) {
    strip.draw(y);
    y += strip.height + (strip.gap ?? 0);
  }
}

export const heightOf = (strips: readonly Strip[]): number =>
  strips.reduce((height, strip) => height + strip.height + (strip.gap ?? 0), 0) - (strips.at(-1)?.gap ?? 0);

export const asOneStrip = (strips: readonly Strip[]): Strip => ({
  height: heightOf(strips),
  draw: (top) => drawStrips(strips, top),
  gap: strips.at(-1)?.gap,
});

/** Strips that belong on one page, unless together they are taller than that. */
function* keptTogether(strips: Iterable<Strip>, tallest: number): Generator<Strip[]> {
  let group: Strip[] = [];
  for (const strip of strips) {
    if (group.length > 0 && heightOf([...group, strip]) > tallest) yield group.splice(0);
    group.push(strip);
    if (strip.keepWithNext) continue;
    yield group;
    group = [];
  }
  if (group.length > 0) yield group;
}

export function* paginate(strips: Iterable<Strip>, roomOn: (page: number) => number): Generator<Strip[]> {
  let page: Strip[] = [];
  let number = 0;
  let height = roomOn(0);
  for (const group of keptTogether(strips, height * MOST_OF_A_PAGE_KEPT_TOGETHER)) {
    const [first] = group;
    const room = height - heightOf(page) - (page.at(-1)?.gap ?? 0);
    const squeezed = first && first.height > room ? first.squeezed?.(room) : undefined;
    if (squeezed) {
      page.push(squeezed);
      continue;
    }
    if (page.length > 0 && (first?.newPage || heightOf([...page, ...group]) > height)) {
      yield page;
      height = roomOn(++number);
      page = first?.continues ? [first.continues] : [];
    }
    page.push(...group);
  }
  yield page;
}
