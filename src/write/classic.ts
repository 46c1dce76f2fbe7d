import { FRAME_HEADINGS, type GridRow, type Report, textOf } from '../report/document.js';
import { boxCells, totalCells } from './classic-cells.js';

function gameLines({ frames, total }: GridRow): string {
  if (frames.length === 0) return `Pinfalls\nScore${'\t\t'.repeat(FRAME_HEADINGS.length)}${total}\n`;
  let pinfalls = 'Pinfalls';
  let score = '\nScore';
  for (const frame of frames) {
    pinfalls += boxCells(frame.boxes);
    if (frame.total !== '') score += totalCells(frame.total);
  }
  return `${pinfalls}${score}\n`;
}

export function* write({ sections }: Report): Generator<string> {
  yield `${['Frame', ...FRAME_HEADINGS].join('\t\t')}\n`;
  for (const { blocks } of sections) {
    for (const block of blocks) {
      if (block.kind === 'grid') {
        yield `${block.name}\n`;
        for (const row of block.rows) yield gameLines(row);
      } else if (block.kind === 'table') {
        yield `\n${block.columns.map((column) => column.heading).join('\t')}\n`;
        for (const { cells } of block.rows) yield `${cells.map(textOf).join('\t').trimEnd()}\n`;
      }
    }
  }
}
