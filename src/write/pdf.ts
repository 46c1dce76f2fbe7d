import PDFDocument from 'pdfkit';
import { sum } from '../lists.js';
import type { Mark, Report, Section } from '../report/document.js';
import { KEY_TO_MARKS } from '../report/honours.js';
import { COLORS, EMBLEM } from './look.js';
import {
  asOneStrip,
  type Canvas,
  fillBox,
  drawMarked,
  drawStrips,
  heightOf,
  NOTHING,
  paginate,
  paragraph,
  type Strip,
} from './pdf/pages.js';
import { sectionStrips } from './pdf/section.js';
import { Typesetter } from './pdf/type.js';
import { joinBytes, UNTITLED, type WriteOptions } from './writer.js';

const PAGE_SIZES = { letter: [612, 792], a4: [595.28, 841.89] } as const;
const MARGIN = 36;
const TITLE_SIZE = 21;
const PIN_SPACING = 6.2;
const EMBLEM_WIDTH = 32;
/** The page number stands this far below the margin. */
const FOOTER_DROP = 7;
const FOOTER = { size: 8 };

/** A section that is to stay whole may be drawn a little smaller for it. */
const ZOOMS_TO_FIT = [1, 0.95, 0.9, 0.85, 0.8];
/** At the least of these, a score is 6 mm high. */
const ZOOMS_FOR_A_WALL = [1.8, 2, 2.2, 2.4, 2.6, 2.8, 3, 3.5, 4];
/** These are tried only to bring a wall's sheet onto one page. */
const SMALLER_FOR_A_WALL = [1.2, 1.3, 1.4, 1.5, 1.6, 1.7];
const LARGER_ON_ONE_PAGE = [1.3, 1.6];
const MOST_PAGES_TRIED_LARGER = 20;

const ZOOMS_TO_FILL = { wall: [3, 2.6, 2.4, 2.2, 2, 1.8, 1.6, 1.4, 1.2], other: [1.6, 1.4, 1.2] };

/** At the first of these zooms at which these sections fit. */
function onOnePage(
  canvas: Canvas,
  sections: readonly Section[],
  room: number,
  zooms: readonly number[],
): Strip | undefined {
  for (const zoom of zooms) {
    const strips = sections.flatMap((section) => [...sectionStrips({ ...canvas, zoom }, section)]);
    if (heightOf(strips) <= room) return asOneStrip(strips);
  }
  return undefined;
}

const PAGE_BREAK: Strip = { ...NOTHING, newPage: true, keepWithNext: true };

/** `room` is the height that a page has for them. */
function* stripsOf(canvas: Canvas, { sections, wall }: Report, room: number): Generator<Strip> {
  const leading = sections.filter(({ onFirstPage }) => onFirstPage);
  const firstPage = leading.length > 0 && onOnePage(canvas, leading, room, ZOOMS_TO_FIT);
  if (firstPage) yield firstPage;
  for (const [index, section] of sections.entries()) {
    if (firstPage && section.onFirstPage) continue;
    if (section.newPage || section.fillsAPage || sections[index - 1]?.fillsAPage) yield PAGE_BREAK;
    const toFill = [...ZOOMS_TO_FILL[wall ? 'wall' : 'other'], ...ZOOMS_TO_FIT];
    const zooms = section.fillsAPage ? toFill : canvas.zoom === 1 ? ZOOMS_TO_FIT : [canvas.zoom];
    const whole = section.whole && onOnePage(canvas, [section], room, zooms);
    yield* whole ? [whole] : sectionStrips(canvas, section);
  }
}

type PageCountAt = (zoom: number) => number;

function largestOnOnePage(zooms: readonly number[], pageCountAt: PageCountAt): number | undefined {
  const tooLarge = zooms.findIndex((zoom) => pageCountAt(zoom) > 1);
  return tooLarge < 0 ? zooms.at(-1) : zooms[tooLarge - 1];
}

/** The largest zoom that takes no more paper than the least does, unless a smaller one gives a single page. */
function zoomForWall(pageCountAt: PageCountAt): number {
  const [least = 1] = ZOOMS_FOR_A_WALL;
  const fewest = pageCountAt(least);
  if (fewest > MOST_PAGES_TRIED_LARGER) return least;
  const smaller = fewest === 2 ? largestOnOnePage(SMALLER_FOR_A_WALL, pageCountAt) : undefined;
  return smaller ?? ZOOMS_FOR_A_WALL.findLast((zoom) => pageCountAt(zoom) <= fewest) ?? least;
}

function zoomToFit({ fit }: Report, usualCount: number, pageCountAt: PageCountAt): number | undefined {
  if (fit === 'one page' && usualCount === 1) return largestOnOnePage(LARGER_ON_ONE_PAGE, pageCountAt);
  if (fit === 'one page' && usualCount === 2)
    return ZOOMS_TO_FIT.slice(1, 3).find((zoom) => pageCountAt(zoom) === 1);
  if (fit === 'two pages' && usualCount === 3) return ZOOMS_TO_FIT.find((zoom) => pageCountAt(zoom) === 2);
  return undefined;
}

/** Stands on every page, since pages are pinned up apart. After the first it is one small line. */
function masthead(canvas: Canvas, report: Report, first: boolean): Strip {
  const { title = UNTITLED, subtitle = '', heading = [] } = report;
  const { type, pdf } = canvas;
  const indent = first ? EMBLEM_WIDTH : 0;
  const left = canvas.left + indent;
  const width = canvas.width - indent;
  const inset = { ...canvas, left, width };
  const size = !first || type.width(title, { size: TITLE_SIZE, bold: true }) > width ? 12 : TITLE_SIZE;
  const name = paragraph(inset, title, { size, bold: true, color: COLORS.accent }, {});
  const aside = { size: 10.5, align: 'right' } as const;
  const beside = type.width(title, { size, bold: true }) + type.width(subtitle, aside) + 20 <= width;
  const lines = [first ? heading.join('  ·  ') : '', beside ? '' : subtitle].filter(Boolean);
  const strips = [name, ...lines.map((line) => paragraph(inset, line, { size: aside.size }, {}))];
  const height = Math.max(sum(strips.map((strip) => strip.height)), indent * 0.8) + 2;
  const draw = (top: number) => {
    drawStrips(strips, top);
    if (beside) type.draw(subtitle, left + width, top + name.height / 2 + (size - aside.size) / 3, aside);
    if (first) {
      for (const { x, y } of EMBLEM)
        pdf.circle(canvas.left + x * PIN_SPACING, top + 3 + y * PIN_SPACING, 0.39 * PIN_SPACING);
      pdf.fill(COLORS.accent);
    }
    fillBox(canvas, COLORS.accent, canvas.left, top + height - 1, canvas.width, first ? 2 : 1);
  };
  return { height: height + 6, draw };
}

/** In the footer, so that each page that is pinned up explains its own marks. */
function drawKey(canvas: Canvas, y: number): void {
  const { type, marks } = canvas;
  let x = canvas.left + FOOTER.size / 4;
  for (const { mark, sample, meaning } of KEY_TO_MARKS.filter((entry) => marks.has(entry.mark))) {
    drawMarked(canvas, sample, x, y, FOOTER, mark);
    x += type.width(sample, { ...FOOTER, bold: true }) + FOOTER.size * 0.75;
    type.draw(meaning, x, y, FOOTER);
    x += type.width(meaning, FOOTER) + FOOTER.size * 2;
  }
  marks.clear();
}

/** pdfkit is a stream, of another kind in Node than in a browser. Both give all their bytes to `push`. */
function documentInto(written: Uint8Array[], title: string): PDFKit.PDFDocument {
  class Document extends PDFDocument {
    override push(bytes: Uint8Array | null): boolean {
      if (bytes) written.push(bytes);
      return true;
    }
  }
  // An empty font keeps pdfkit from loading Helvetica, which prints many names as garbage.
  return new Document({ autoFirstPage: false, font: '', info: { Title: title, Creator: 'tenpin' } });
}

export function* write(report: Report, { paper, readFont, warn }: WriteOptions): Generator<Uint8Array> {
  const { title = UNTITLED } = report;
  const [short, long] = PAGE_SIZES[paper];
  const [pageWidth, pageHeight] = report.wall ? [long, short] : [short, long];
  const written: Uint8Array[] = [];
  const pdf = documentInto(written, title);
  const type = new Typesetter(pdf, readFont, warn);
  const canvas = { pdf, type, left: MARGIN, width: pageWidth - 2 * MARGIN, zoom: 1, marks: new Set<Mark>() };
  const firstTop = masthead(canvas, report, true);
  const laterTop = masthead(canvas, report, false);
  const topOf = (page: number) => (page === 0 ? firstTop : laterTop);
  const roomOn = (page: number) => pageHeight - 2 * MARGIN - topOf(page).height;
  const pagesAt = (zoom: number) => paginate(stripsOf({ ...canvas, zoom }, report, roomOn(0)), roomOn);
  // Laying out once more gives the page count without holding every page.
  function pageCountAt(zoom: number): number {
    let count = 0;
    for (const pages = pagesAt(zoom); !pages.next().done;) count++;
    return count;
  }

  const usualCount = report.wall ? 0 : pageCountAt(1);
  const zoom = report.wall ? zoomForWall(pageCountAt) : (zoomToFit(report, usualCount, pageCountAt) ?? 1);
  const pageCount = zoom === 1 && !report.wall ? usualCount : pageCountAt(zoom);
  let number = 0;
  for (const page of pagesAt(zoom)) {
    pdf.addPage({ size: [pageWidth, pageHeight], margin: 0 });
    drawStrips([topOf(number), ...page], MARGIN);
    const footer = `Page ${++number} of ${pageCount}`;
    const footerY = pageHeight - MARGIN + FOOTER_DROP;
    drawKey(canvas, footerY);
    type.draw(footer, pageWidth - MARGIN, footerY, { ...FOOTER, align: 'right' });
    yield joinBytes(written.splice(0));
  }
  pdf.end();
  yield joinBytes(written);
}
