// A section's heading and blocks, as strips.
import type { Bars, Block, Chart, Headline, Note, Section, Signatures } from '../../report/document.js';
import { CHART_FONT, layOutChart, leastHeightOf } from '../chart.js';
import { asShownToPeople } from '../columns.js';
import { COLORS, PAINT_OF_MARK } from '../look.js';
import { gridStrips } from './grid.js';
import {
  type Canvas,
  drawLines,
  drawRule,
  LINE_SPACING,
  NOTHING,
  paragraph,
  asOneStrip,
  fillBox,
  type Strip,
} from './pages.js';
import { tableStrips } from './table.js';

const CAPTION = { size: 11.5, bold: true, color: COLORS.accent };

function chartStrip(canvas: Canvas, chart: Chart | Bars, room?: number): Strip {
  const { pdf, type, left } = canvas;
  const caption = paragraph(canvas, chart.caption, CAPTION, {});
  const { paths, labels, height } = layOutChart(
    chart,
    chart.kind === 'bars' ? canvas.width : undefined,
    room && room - caption.height,
  );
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
    const canShrink = chart.kind === 'bars' || !chart.apart;
    if (canShrink && roomLeft >= caption.height + leastHeightOf(chart))
      return chartStrip(canvas, chart, roomLeft);
    return chart.kind === 'bars' || chart.optional ? NOTHING : undefined;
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
  const words = paragraph(inset, text, { size: 13 * canvas.zoom, bold: true, color: COLORS.accent }, {});
  const height = words.height + 4;
  const draw = (top: number) => {
    fillBox(canvas, COLORS.shade, canvas.left, top, canvas.width, height);
    fillBox(canvas, COLORS.accent, canvas.left, top, 3, height);
    words.draw(top + 2);
  };
  return { height, draw, gap: 4, keepWithNext: true };
}

const HEADLINE_INSET = 10;

function headlineStrip(canvas: Canvas, { text, aside = '', mark = 'won' }: Headline): Strip {
  const { type, left, width, zoom } = canvas;
  const { fill, text: color } = PAINT_OF_MARK[mark];
  const size = (mark === 'won' ? 13 : 17) * Math.min(zoom, 2);
  const ofAside = { size: 0.8 * size, color, align: 'right' } as const;
  const inset = {
    ...canvas,
    left: left + HEADLINE_INSET,
    width: width - 3 * HEADLINE_INSET - type.width(aside, ofAside),
  };
  const words = paragraph(inset, text, { size, bold: true, color }, {});
  const padding = size / 3;
  const height = words.height + 2 * padding;
  const draw = (top: number) => {
    fillBox(canvas, fill, left, top + 2, width, height);
    words.draw(top + 2 + padding);
    type.draw(aside, left + width - HEADLINE_INSET, top + 2 + height / 2, ofAside);
  };
  return { height: height + 2, draw, gap: 7 * zoom, keepWithNext: true };
}

const noteStrip = (canvas: Canvas, { text, strong }: Note): Strip =>
  paragraph(
    canvas,
    text,
    { size: 10 * (strong ? Math.sqrt(canvas.zoom) : 1), bold: strong },
    { gap: 5 * Math.max(1, canvas.zoom) },
  );

function* blockStrips(canvas: Canvas, block: Block, heading: string | undefined): Generator<Strip> {
  if (block.kind === 'table' && block.caption)
    yield paragraph(canvas, block.caption, CAPTION, { keepWithNext: true, gap: 3 });
  if (block.kind === 'grid') yield* gridStrips(canvas, block);
  else if (block.kind === 'table')
    yield* tableStrips(canvas, asShownToPeople(block), block.caption ?? heading);
  else if (block.kind === 'chart' || block.kind === 'bars') yield chartStrip(canvas, block);
  else if (block.kind === 'signatures') yield signatureStrip(canvas, block);
  else if (block.kind === 'headline') yield headlineStrip(canvas, block);
  else if (block.kind === 'banner') yield bannerStrip(canvas, block.text);
  else if (block.kind === 'note') yield noteStrip(canvas, block);
}

/** Lines to sign on stay with the last row above them, so that no page has only those. */
function* withSignaturesKept(
  canvas: Canvas,
  blocks: readonly Block[],
  heading: string | undefined,
): Generator<Strip> {
  const stripsOf = (some: readonly Block[]) =>
    some.flatMap((block) => [...blockStrips(canvas, block, heading)]);
  const afterLastTable = blocks.findLastIndex(({ kind }) => kind === 'table') + 1;
  const above = stripsOf(blocks.slice(0, afterLastTable));
  const lastRow = above.splice(-1);
  yield* above;
  yield {
    ...asOneStrip([...lastRow, ...stripsOf(blocks.slice(afterLastTable))]),
    continues: lastRow[0]?.continues,
  };
}

const endsInSignatures = (blocks: Iterable<Block>): blocks is readonly Block[] =>
  Array.isArray(blocks) && (blocks as readonly Block[]).at(-1)?.kind === 'signatures';

/** They stay with the table, or else a page could end in a heading and its notes. Only grids come as a lazy list. */
function notesBeforeTable(blocks: Iterable<Block>): readonly Block[] {
  const all: readonly Block[] = Array.isArray(blocks) ? blocks : [];
  const firstTable = all.findIndex(({ kind }) => kind === 'table');
  return all.filter(({ kind }, at) => kind === 'note' && at < firstTable);
}

export function* sectionStrips(canvas: Canvas, { heading, blocks }: Section): Generator<Strip> {
  const style = { size: 13 * Math.min(2, Math.max(1, canvas.zoom)), bold: true, color: COLORS.accent };
  if (heading) yield paragraph(canvas, heading, style, { keepWithNext: true, gap: 2 });
  if (endsInSignatures(blocks)) yield* withSignaturesKept(canvas, blocks, heading);
  else {
    const leading = notesBeforeTable(blocks);
    for (const block of blocks)
      for (const strip of blockStrips(canvas, block, heading))
        yield leading.includes(block) ? { ...strip, keepWithNext: true } : strip;
  }
}
