import PDFDocument from 'pdfkit';
import { sum } from '../numbers.js';
import type { Block, Chart, Report, Signatures } from '../report/document.js';
import { CHART_FONT, layOutChart, leastHeightOf } from './chart.js';
import { gridStrips } from './pdf/grid.js';
import {
  type Canvas,
  drawLines,
  drawStrips,
  LINE_SPACING,
  paginate,
  paragraph,
  type Strip,
} from './pdf/pages.js';
import { tableStrips } from './pdf/table.js';
import { Typesetter } from './pdf/type.js';
import { UNTITLED, type WriteOptions } from './writer.js';

const PAGE_SIZES = { letter: [612, 792], a4: [595.28, 841.89] } as const;
const MARGIN = 36;
/** The page number stands this far below the margin. */
const FOOTER_DROP = 7;

const CAPTION = { size: 11.5, bold: true };
const NOTHING: Strip = { height: 0, draw: () => undefined };

function chartStrip(canvas: Canvas, chart: Chart, room?: number): Strip {
  const { pdf, type, left } = canvas;
  const caption = paragraph(canvas, chart.caption, CAPTION, {});
  const { paths, labels, height } = layOutChart(chart, undefined, room && room - caption.height);
  const draw = (captionTop: number) => {
    const top = captionTop + caption.height;
    caption.draw(captionTop);
    for (const { path, stroke, width, dash, fill } of paths) {
      pdf.save().translate(left, top).lineWidth(width);
      // pdfkit takes a whole pattern, though its types allow only one length.
      if (dash) pdf.dash([...dash] as unknown as number, {});
      if (fill) pdf.path(path).fillAndStroke(fill, stroke);
      else pdf.path(path).stroke(stroke);
      pdf.restore();
    }
    for (const { text, x, y, align } of labels)
      type.draw(text, left + x, top + y, { size: CHART_FONT, align });
  };
  const squeezed = (left: number) =>
    !chart.apart && left >= caption.height + leastHeightOf(chart)
      ? chartStrip(canvas, chart, left)
      : chart.optional
        ? NOTHING
        : undefined;
  return { height: caption.height + height, draw, gap: 10, squeezed };
}

function signatureStrip(canvas: Canvas, { labels }: Signatures): Strip {
  const [style, room, between] = [{ size: 9 }, 32, 30];
  const width = (canvas.width - between * (labels.length - 1)) / labels.length;
  const lines = labels.map((label) => canvas.type.lines(label, style, width));
  const draw = (top: number) =>
    lines.forEach((label, index) => {
      const x = canvas.left + index * (width + between);
      canvas.pdf
        .moveTo(x, top + room)
        .lineTo(x + width, top + room)
        .lineWidth(0.5)
        .stroke();
      drawLines(canvas, label, x, top + room + 2, style);
    });
  return {
    height: room + 2 + Math.max(...lines.map((label) => label.length)) * style.size * LINE_SPACING,
    draw,
    gap: 12,
  };
}

function* blockStrips(canvas: Canvas, block: Block): Generator<Strip> {
  if (block.kind === 'table' && block.caption)
    yield paragraph(canvas, block.caption, CAPTION, { keepWithNext: true, gap: 3 });
  if (block.kind === 'grid') yield* gridStrips(canvas, block);
  else if (block.kind === 'table') yield* tableStrips(canvas, block);
  else if (block.kind === 'chart') yield chartStrip(canvas, block);
  else if (block.kind === 'signatures') yield signatureStrip(canvas, block);
  else if (block.kind === 'note')
    yield paragraph(canvas, block.text, { size: 10, bold: block.strong }, { gap: 5 });
}

function* stripsOf(canvas: Canvas, { sections }: Report): Generator<Strip> {
  for (const { heading, newPage, blocks } of sections) {
    if (newPage) yield { ...NOTHING, newPage, keepWithNext: true };
    if (heading) yield paragraph(canvas, heading, { size: 13, bold: true }, { keepWithNext: true, gap: 2 });
    for (const block of blocks) yield* blockStrips(canvas, block);
  }
}

/** Stands on every page, since pages are pinned up apart. After the first it is one small line. */
function masthead(
  canvas: Canvas,
  { title = UNTITLED, subtitle = '', heading = [] }: Report,
  first: boolean,
): Strip {
  const { pdf, type, left, width } = canvas;
  const size = !first || type.width(title, { size: 19, bold: true }) > width ? 12 : 19;
  const name = paragraph(canvas, title, { size, bold: true }, {});
  const aside = { size: 10.5, align: 'right' } as const;
  const beside = type.width(title, { size, bold: true }) + type.width(subtitle, aside) + 20 <= width;
  const lines = [first ? heading.join('  ·  ') : '', beside ? '' : subtitle].filter(Boolean);
  const strips = [name, ...lines.map((line) => paragraph(canvas, line, { size: aside.size }, {}))];
  const height = sum(strips.map((strip) => strip.height)) + 2;
  const draw = (top: number) => {
    drawStrips(strips, top);
    if (beside) type.draw(subtitle, left + width, top + name.height / 2 + (size - aside.size) / 3, aside);
    pdf
      .moveTo(left, top + height)
      .lineTo(left + width, top + height)
      .lineWidth(1.5)
      .stroke();
  };
  return { height: height + 6, draw };
}

export function* write(report: Report, { paper, warn }: WriteOptions): Generator<Uint8Array> {
  const { title = UNTITLED } = report;
  const [pageWidth, pageHeight] = PAGE_SIZES[paper];
  // An empty font keeps pdfkit from loading Helvetica, which prints many names as garbage.
  const pdf = new PDFDocument({ autoFirstPage: false, font: '', info: { Title: title, Creator: 'tenpin' } });
  const canvas = { pdf, type: new Typesetter(pdf, warn), left: MARGIN, width: pageWidth - 2 * MARGIN };
  const [firstTop, laterTop] = [masthead(canvas, report, true), masthead(canvas, report, false)];
  const topOf = (page: number) => (page === 0 ? firstTop : laterTop);
  const pages = () =>
    paginate(stripsOf(canvas, report), (page) => pageHeight - 2 * MARGIN - topOf(page).height);
  function* written(): Generator<Uint8Array> {
    for (let bytes: unknown; (bytes = pdf.read()) instanceof Uint8Array;) yield bytes;
  }

  // Laying out twice gives the page count without holding every page.
  let pageCount = 0;
  for (const counting = pages(); !counting.next().done;) pageCount++;
  let number = 0;
  for (const page of pages()) {
    pdf.addPage({ size: [pageWidth, pageHeight], margin: 0 });
    drawStrips([topOf(number), ...page], MARGIN);
    canvas.type.draw(
      `Page ${++number} of ${pageCount}`,
      pageWidth - MARGIN,
      pageHeight - MARGIN + FOOTER_DROP,
      {
        size: 8,
        align: 'right',
      },
    );
    yield* written();
  }
  pdf.end();
  yield* written();
}
