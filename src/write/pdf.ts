import PDFDocument from 'pdfkit';
import type { Block, Chart, Report, Signatures } from '../report/document.js';
import { CHART_FONT, layOutChart } from './chart.js';
import { gridStrips } from './pdf/grid.js';
import { type Canvas, drawLines, LINE_SPACING, paginate, paragraph, type Strip } from './pdf/pages.js';
import { tableStrips } from './pdf/table.js';
import { Typesetter } from './pdf/type.js';
import { UNTITLED, type WriteOptions } from './writer.js';

const PAGE_SIZES = { letter: [612, 792], a4: [595.28, 841.89] } as const;
const MARGIN = 36;
const FOOTER_HEIGHT = 10;

function chartStrip({ pdf, type, left }: Canvas, chart: Chart): Strip {
  const { paths, labels, height } = layOutChart(chart);
  const draw = (top: number) => {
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
  return { height, draw, gap: 10 };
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
  if ('caption' in block && block.caption) {
    yield paragraph(canvas, block.caption, { size: 11.5, bold: true }, { keepWithNext: true, gap: 3 });
  }
  if (block.kind === 'grid') yield* gridStrips(canvas, block);
  else if (block.kind === 'table') yield* tableStrips(canvas, block);
  else if (block.kind === 'chart') yield chartStrip(canvas, block);
  else if (block.kind === 'signatures') yield signatureStrip(canvas, block);
  else yield paragraph(canvas, block.text, { size: 9 }, { gap: 6 });
}

function* stripsOf(canvas: Canvas, { sections }: Report): Generator<Strip> {
  for (const { heading, newPage, blocks } of sections) {
    if (newPage) yield { height: 0, draw: () => undefined, newPage, keepWithNext: true };
    if (heading) yield paragraph(canvas, heading, { size: 13.5, bold: true }, { keepWithNext: true, gap: 5 });
    for (const block of blocks) yield* blockStrips(canvas, block);
  }
}

/** Stands on every page, since pages are pinned up apart. */
function masthead(canvas: Canvas, title: string, subtitle = ''): Strip {
  const { pdf, type, left, width } = canvas;
  const size = type.width(title, { size: 19, bold: true }) > width ? 13 : 19;
  const heading = paragraph(canvas, title, { size, bold: true }, {});
  const aside = { size: 10.5, align: 'right' } as const;
  const beside = type.width(title, { size, bold: true }) + type.width(subtitle, aside) + 20 <= width;
  const below = beside || !subtitle ? undefined : paragraph(canvas, subtitle, { size: aside.size }, {});
  const height = heading.height + (below?.height ?? 0) + 3;
  const draw = (top: number) => {
    heading.draw(top);
    below?.draw(top + heading.height);
    if (beside) type.draw(subtitle, left + width, top + heading.height / 2 + 3, aside);
    pdf
      .moveTo(left, top + height)
      .lineTo(left + width, top + height)
      .lineWidth(1.5)
      .stroke();
  };
  return { height: height + 10, draw };
}

export function* write(report: Report, { paper, warn }: WriteOptions): Generator<Uint8Array> {
  const { title = UNTITLED, subtitle } = report;
  const [pageWidth, pageHeight] = PAGE_SIZES[paper];
  // An empty font keeps pdfkit from loading Helvetica, which prints many names as garbage.
  const pdf = new PDFDocument({ autoFirstPage: false, font: '', info: { Title: title, Creator: 'tenpin' } });
  const canvas = { pdf, type: new Typesetter(pdf, warn), left: MARGIN, width: pageWidth - 2 * MARGIN };
  const top = masthead(canvas, title, subtitle);
  const pages = () =>
    paginate(stripsOf(canvas, report), pageHeight - 2 * MARGIN - top.height - FOOTER_HEIGHT);
  function* written(): Generator<Uint8Array> {
    for (let bytes: unknown; (bytes = pdf.read()) instanceof Uint8Array;) yield bytes;
  }

  // Laying out twice gives the page count without holding every page.
  let pageCount = 0;
  for (const counting = pages(); !counting.next().done;) pageCount++;
  let number = 0;
  for (const page of pages()) {
    pdf.addPage({ size: [pageWidth, pageHeight], margin: 0 });
    let y = MARGIN;
    for (const strip of [top, ...page]) {
      strip.draw(y);
      y += strip.height + (strip.gap ?? 0);
    }
    canvas.type.draw(`Page ${++number} of ${pageCount}`, pageWidth - MARGIN, pageHeight - MARGIN, {
      size: 8,
      align: 'right',
    });
    yield* written();
  }
  pdf.end();
  yield* written();
}
