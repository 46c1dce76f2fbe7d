// A section's heading and blocks, as strips.
import type { Block, Chart, Note, Section, Signatures } from '../../report/document.js';
import { CHART_FONT, layOutChart, leastHeightOf } from '../chart.js';
import { asShownToPeople } from '../columns.js';
import { gridStrips } from './grid.js';
import {
  type Canvas,
  drawLines,
  drawRule,
  LINE_SPACING,
  NOTHING,
  paragraph,
  SHADE,
  type Strip,
} from './pages.js';
import { tableStrips } from './table.js';

const CAPTION = { size: 11.5, bold: true };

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
  function squeezed(roomLeft: number): Strip | undefined {
    if (!chart.apart && roomLeft >= caption.height + leastHeightOf(chart))
      return chartStrip(canvas, chart, roomLeft);
    return chart.optional ? NOTHING : undefined;
  }
  return { height: caption.height + height, draw, gap: 10, squeezed };
}

function signatureStrip(canvas: Canvas, { labels }: Signatures): Strip {
  const style = { size: 9 };
  const room = 32;
  const between = 30;
  const width = (canvas.width - between * (labels.length - 1)) / labels.length;
  const lines = labels.map((label) => canvas.type.lines(label, style, width));
  const draw = (top: number) =>
    lines.forEach((label, index) => {
      const x = canvas.left + index * (width + between);
      drawRule(canvas, x, x + width, top + room, 0.5);
      drawLines(canvas, label, x, top + room + 2, style);
    });
  const heightOfLabels = Math.max(...lines.map((label) => label.length)) * style.size * LINE_SPACING;
  return { height: room + 2 + heightOfLabels, draw, gap: 12 };
}

function bannerStrip(canvas: Canvas, text: string): Strip {
  const inset = { ...canvas, left: canvas.left + 8, width: canvas.width - 16 };
  const words = paragraph(inset, text, { size: 14 * canvas.zoom, bold: true }, {});
  const height = words.height + 4;
  const draw = (top: number) => {
    canvas.pdf.rect(canvas.left, top, canvas.width, height).fill(SHADE);
    canvas.pdf.rect(canvas.left, top, 3, height).fill('#000');
    words.draw(top + 2);
  };
  return { height, draw, gap: 4, keepWithNext: true };
}

const noteStrip = (canvas: Canvas, { text, strong }: Note): Strip =>
  paragraph(canvas, text, { size: 10 * (strong ? Math.sqrt(canvas.zoom) : 1), bold: strong }, { gap: 5 });

function* blockStrips(canvas: Canvas, block: Block, heading: string | undefined): Generator<Strip> {
  if (block.kind === 'table' && block.caption)
    yield paragraph(canvas, block.caption, CAPTION, { keepWithNext: true, gap: 3 });
  if (block.kind === 'grid') yield* gridStrips(canvas, block);
  else if (block.kind === 'table')
    yield* tableStrips(canvas, asShownToPeople(block), block.caption ?? heading);
  else if (block.kind === 'chart') yield chartStrip(canvas, block);
  else if (block.kind === 'signatures') yield signatureStrip(canvas, block);
  else if (block.kind === 'banner') yield bannerStrip(canvas, block.text);
  else if (block.kind === 'note') yield noteStrip(canvas, block);
}

export function* sectionStrips(canvas: Canvas, { heading, blocks }: Section): Generator<Strip> {
  const style = { size: 13 * Math.max(1, canvas.zoom), bold: true };
  if (heading) yield paragraph(canvas, heading, style, { keepWithNext: true, gap: 2 });
  for (const block of blocks) yield* blockStrips(canvas, block, heading);
}
