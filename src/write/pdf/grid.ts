import { FRAME_HEADINGS, type Grid, type GridFrame, type GridRow } from '../../report/document.js';
import { ROWS_KEPT_TOGETHER } from '../writer.js';
import { type Canvas, drawLines, LINE_SPACING, SHADE, type Strip } from './pages.js';

const GAME_WIDTH = 16;
const TOTAL_WIDTH = 52;
const LAST_FRAME_WIDTH = 62;
const BOX = { width: 19, height: 14.5 };
const ROW_HEIGHT = 31.5;
const BARE_ROW_HEIGHT = 22;
const NUMBERS_HEIGHT = 11;

/** The left edge of the game number, of each frame and of the total, then the right edge. */
function edgesOf({ left, width }: Canvas): number[] {
  const frameWidth = (width - GAME_WIDTH - LAST_FRAME_WIDTH - TOTAL_WIDTH) / (FRAME_HEADINGS.length - 1);
  const frames = FRAME_HEADINGS.map((_, index) => left + GAME_WIDTH + index * frameWidth);
  return [left, ...frames, left + width - TOTAL_WIDTH, left + width];
}

function drawCells(
  { pdf, left, width }: Canvas,
  edges: readonly number[],
  top: number,
  height: number,
): void {
  for (const x of edges.slice(1, -1)) pdf.moveTo(x, top).lineTo(x, top + height);
  pdf.rect(left, top, width, height).lineWidth(0.9).stroke();
}

const middleOf = (edges: readonly number[], cell: number): number =>
  ((edges.at(cell) ?? 0) + (edges.at(cell + 1) ?? 0)) / 2;

function head(canvas: Canvas, { name, note }: Grid, continued: boolean): Strip {
  const { pdf, type, left, width } = canvas;
  const aside = continued ? [note, '(continued)'].join(' ').trim() : note;
  const asideStyle = { size: 11, bold: true, align: 'right' } as const;
  const room = width - type.width(aside, asideStyle) - 12;
  const style = { size: type.width(name, { size: 13, bold: true }) > room ? 10 : 13, bold: true };
  const lines = type.lines(name, style, room);
  const nameHeight = lines.length * style.size * LINE_SPACING + 1;
  const draw = (top: number) => {
    drawLines(canvas, lines, left, top, style);
    const numbersTop = top + nameHeight;
    if (name === '')
      pdf
        .moveTo(left, numbersTop - 4)
        .lineTo(left + width * 0.55, numbersTop - 4)
        .lineWidth(0.5)
        .stroke();
    type.draw(aside, left + width, numbersTop - 9.5, asideStyle);
    const edges = edgesOf(canvas);
    pdf.rect(left, numbersTop, width, NUMBERS_HEIGHT).fill(SHADE).fillColor('#000');
    drawCells(canvas, edges, numbersTop, NUMBERS_HEIGHT);
    [...FRAME_HEADINGS, 'Total'].forEach((heading, index) =>
      type.draw(heading, middleOf(edges, index + 1), numbersTop + NUMBERS_HEIGHT / 2, {
        size: 8,
        bold: true,
        align: 'center',
      }),
    );
  };
  return { height: nameHeight + NUMBERS_HEIGHT, draw, keepWithNext: true };
}

function drawBoxes(
  { pdf, type }: Canvas,
  { boxes, circled }: GridFrame,
  left: number,
  right: number,
  top: number,
): void {
  // Three boxes fill the frame. Of two, only the one in the corner is ruled off.
  const width = boxes.length > 2 ? (right - left) / boxes.length : BOX.width;
  boxes.forEach((mark, index) => {
    const x = right - (boxes.length - index) * width;
    if (index > 0 || boxes.length > 2) pdf.rect(x, top, width, BOX.height).lineWidth(0.5).stroke();
    if (circled?.includes(index))
      pdf
        .circle(x + width / 2, top + BOX.height / 2, 6.2)
        .lineWidth(0.7)
        .stroke();
    type.draw(mark, x + width / 2, top + BOX.height / 2, { size: 11.5, align: 'center' });
  });
}

function gameStrip(canvas: Canvas, { game, frames, total }: GridRow): Strip {
  const { type } = canvas;
  const height = frames.length > 0 ? ROW_HEIGHT : BARE_ROW_HEIGHT;
  const draw = (top: number) => {
    const edges = edgesOf(canvas);
    const middle = top + height / 2;
    drawCells(canvas, frames.length > 0 ? edges : [...edges.slice(0, 2), ...edges.slice(-2)], top, height);
    type.draw(String(game), middleOf(edges, 0), middle, { size: game < 1000 ? 8 : 4.5, align: 'center' });
    frames.forEach((frame, index) =>
      drawBoxes(canvas, frame, edges[index + 1] ?? 0, edges[index + 2] ?? 0, top),
    );
    frames.forEach((frame, index) =>
      type.draw(String(frame.total), middleOf(edges, index + 1), middle + BOX.height / 2, {
        size: 13.5,
        align: 'center',
      }),
    );
    if (frames.length === 0)
      type.draw('Total only', middleOf(edges, 6), middle, { size: 8, align: 'center', color: '#555' });
    type.draw(String(total), middleOf(edges, -2), middle, { size: 16, bold: true, align: 'center' });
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
    yield { ...gameStrip(canvas, row), continues, keepWithNext, gap: remaining > 0 ? 0 : 9 };
  }
}
