import {
  FRAME_HEADINGS,
  type Grid,
  type GridFrame,
  type GridRow,
  LOOK_OF_BOX,
  type Mark,
} from '../../report/document.js';
import { COLORS, PAINT_OF_MARK } from '../look.js';
import { ROWS_KEPT_TOGETHER } from '../writer.js';
import {
  asOneStrip,
  type Canvas,
  drawLines,
  drawRule,
  LINE_SPACING,
  paragraph,
  drawMarked,
  fillBox,
  ROUND_A_MARK,
  type Strip,
} from './pages.js';

const GAME_WIDTH = 16;
/** Of the width. */
const SHARES = { lastFrame: 0.115, total: 0.096 };
const BOX = { width: 19, height: 13.5 };
const ROW_HEIGHT = 29.5;
const BARE_ROW_HEIGHT = 22;
const NUMBERS_HEIGHT = 11;
/** Frame numbers need not be read from afar. */
const MOST_ZOOM_OF_NUMBERS = 1.5;
/** How many times the type's size a cell must be across, to hold a mark, a score, and a bold total. */
const ROOM_FOR = { mark: 0.85, score: 1.95, total: 2.05 };

/** The left edge of the game number, of each frame and of the total, then the right edge. */
function edgesOf({ left, width }: Canvas, { unnumbered }: Grid): number[] {
  const gameWidth = unnumbered ? 0 : GAME_WIDTH;
  const frameWidth =
    (width * (1 - SHARES.lastFrame - SHARES.total) - gameWidth) / (FRAME_HEADINGS.length - 1);
  const frames = FRAME_HEADINGS.map((_, index) => left + gameWidth + index * frameWidth);
  return [left, ...frames, left + width * (1 - SHARES.total), left + width];
}

function drawCells({ pdf, left, width, zoom }: Canvas, edges: number[], top: number, height: number): void {
  for (const x of edges.slice(1, -1)) pdf.moveTo(x, top).lineTo(x, top + height);
  const thickness = 0.8 * zoom;
  pdf.rect(left, top, width, height).lineWidth(thickness).stroke();
}

const middleOf = (edges: readonly number[], cell: number): number =>
  ((edges.at(cell) ?? 0) + (edges.at(cell + 1) ?? 0)) / 2;

/** The note stands beside the name, or below it if that would crowd the name. */
function nameStrip(canvas: Canvas, name: string, note: string, mark?: Mark): Strip {
  const { type, left, width, zoom } = canvas;
  const noteStyle = { size: 11 * Math.min(zoom, MOST_ZOOM_OF_NUMBERS), bold: true };
  const usual = { size: 13 * zoom, bold: true };
  const noteWidth = type.width(note, noteStyle) + 12;
  const isBeside = noteWidth <= width / 3 || noteWidth + type.width(name, usual) <= width;
  const room = isBeside ? width - noteWidth : width;
  const style = type.width(name, usual) > room ? { size: 10 * zoom, bold: true } : usual;
  const lines = type.lines(name, style, room);
  const nameHeight = lines.length * style.size * LINE_SPACING + 1;
  const below = isBeside ? undefined : paragraph(canvas, note, noteStyle, {});
  const draw = (top: number) => {
    drawLines(canvas, lines, left, top, style);
    const bottom = top + nameHeight;
    if (name === '') drawRule(canvas, left, left + width * 0.55, bottom - 4, 0.5);
    if (below) below.draw(bottom);
    const middle = bottom - 0.86 * noteStyle.size;
    const toTheRight = { ...noteStyle, align: 'right' } as const;
    if (!below && mark)
      drawMarked(canvas, note, left + width - ROUND_A_MARK.across * noteStyle.size, middle, toTheRight, mark);
    else if (!below) type.draw(note, left + width, middle, { ...toTheRight, bold: false });
  };
  return { height: nameHeight + (below?.height ?? 0), draw };
}

function numbersStrip(canvas: Canvas, grid: Grid): Strip {
  const { type, left, width } = canvas;
  const zoom = Math.min(canvas.zoom, MOST_ZOOM_OF_NUMBERS);
  const height = NUMBERS_HEIGHT * zoom;
  const style = { size: 8 * zoom, bold: true, align: 'center' } as const;
  const draw = (top: number) => {
    const edges = edgesOf(canvas, grid);
    fillBox(canvas, COLORS.shade, left, top, width, height);
    drawCells(canvas, edges, top, height);
    for (const [at, heading] of [...FRAME_HEADINGS, 'Total'].entries())
      type.draw(heading, middleOf(edges, at + 1), top + height / 2, style);
  };
  return { height, draw };
}

function head(canvas: Canvas, grid: Grid, continued: boolean): Strip {
  const { name, note } = grid;
  const aside = continued ? [note, '(continued)'].join(' ').trim() : note;
  return {
    ...asOneStrip([nameStrip(canvas, name, aside, grid.markOfNote), numbersStrip(canvas, grid)]),
    keepWithNext: true,
  };
}

function drawBoxes(canvas: Canvas, { boxes, circled }: GridFrame, left: number, right: number, top: number) {
  const { pdf, type, zoom } = canvas;
  // Three boxes fill the frame. Of two, only the one in the corner is ruled off.
  const width = Math.min(boxes.length > 2 ? Infinity : BOX.width * zoom, (right - left) / boxes.length);
  const height = BOX.height * zoom;
  const size = Math.min(11.5 * zoom, width / ROOM_FOR.mark);
  const radius = Math.min(0.54 * size, width / 2);
  boxes.forEach((mark, index) => {
    const x = right - (boxes.length - index) * width;
    const look = LOOK_OF_BOX[mark];
    if (look) fillBox(canvas, look === 'solid' ? COLORS.accent : COLORS.tint, x, top, width, height);
    if (index > 0 || boxes.length > 2) pdf.rect(x, top, width, height).lineWidth(0.5).stroke();
    const centre = x + width / 2;
    const middle = top + height / 2;
    if (circled?.includes(index)) pdf.circle(centre, middle, radius).lineWidth(0.7).stroke();
    type.draw(mark, centre, middle, {
      size,
      align: 'center',
      bold: look !== undefined,
      color: look === 'solid' ? COLORS.paper : undefined,
    });
  });
}

function gameStrip(canvas: Canvas, grid: Grid, { game, frames, total, mark }: GridRow): Strip {
  const { type, zoom } = canvas;
  const height = (frames.length > 0 ? ROW_HEIGHT : BARE_ROW_HEIGHT) * zoom;
  const draw = (top: number) => {
    const edges = edgesOf(canvas, grid);
    const widthOf = (cell: number) => (edges.at(cell + 1) ?? 0) - (edges.at(cell) ?? 0);
    const middle = top + height / 2;
    const paint = mark && PAINT_OF_MARK[mark];
    if (mark) canvas.marks.add(mark);
    if (paint) fillBox(canvas, paint.fill, edges.at(-2) ?? 0, top, widthOf(-2), height);
    drawCells(canvas, frames.length > 0 ? edges : [...edges.slice(0, 2), ...edges.slice(-2)], top, height);
    const numberStyle = { size: Number(game) < 1000 ? 8 : 4.5, align: 'center' } as const;
    type.draw(grid.unnumbered ? '' : String(game), middleOf(edges, 0), middle, numberStyle);
    frames.forEach((frame, at) => drawBoxes(canvas, frame, edges[at + 1] ?? 0, edges[at + 2] ?? 0, top));
    const scoreStyle = { size: Math.min(13.5 * zoom, widthOf(1) / ROOM_FOR.score), align: 'center' } as const;
    const belowBoxes = middle + (BOX.height * zoom) / 2;
    frames.forEach((frame, at) =>
      type.draw(String(frame.total), middleOf(edges, at + 1), belowBoxes, scoreStyle),
    );
    if (frames.length === 0)
      type.draw('Total only', middleOf(edges, 6), middle, { size: 8, align: 'center', color: '#555' });
    // A heavy border shows in black and white too.
    if (paint)
      canvas.pdf
        .rect(edges.at(-2) ?? 0, top, widthOf(-2), height)
        .lineWidth(1.8)
        .stroke();
    const size = Math.min(16 * zoom, widthOf(-2) / ROOM_FOR.total);
    type.draw(String(total), middleOf(edges, -2), middle, {
      size,
      bold: true,
      align: 'center',
      color: paint?.text,
    });
  };
  return { height, draw };
}

export function* gridStrips(canvas: Canvas, grid: Grid): Generator<Strip> {
  yield head(canvas, grid, false);
  const { length } = grid.rows;
  const continues = head(canvas, grid, true);
  let remaining = length;
  for (const row of grid.rows) {
    remaining--;
    const keepWithNext =
      remaining > 0 && (length <= ROWS_KEPT_TOGETHER.grid || remaining === 1 || remaining === length - 1);
    yield { ...gameStrip(canvas, grid, row), continues, keepWithNext, gap: remaining > 0 ? 0 : 9 };
  }
}
