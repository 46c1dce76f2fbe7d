// A section as the rows of a spreadsheet, for CSV and XLSX.
import { type Cell, FRAME_HEADINGS, type GridFrame, type Section } from '../report/document.js';

export interface SheetRow {
  /** `marks` are the cells of a grid's frames: ours, where any other text may be a user's. */
  readonly cells: readonly (string | number | { readonly marks: string })[];
  readonly role?: 'remark' | 'title' | 'heading' | 'strong';
}

const GRID_HEADINGS = ['Player', 'Game', ...FRAME_HEADINGS.map((number) => `Frame ${number}`), 'Total'];

const frameText = (frame: GridFrame | undefined): string =>
  frame?.boxes.map((mark, index) => (frame.circled?.includes(index) ? `S${mark}` : mark)).join('') ?? '';

const valueOf = (cell: Cell): string | number =>
  typeof cell === 'object' ? (cell.value ?? cell.text) : cell;

/** Grids become one table with a row a game, which is also a result file. */
export function* sheetRows({ heading, blocks }: Section, remark?: string): Generator<SheetRow> {
  if (remark) yield { cells: [remark], role: 'remark' };
  if (heading) yield { cells: [heading], role: 'title' };
  let previous: string | undefined;
  for (const block of blocks) {
    if (
      block.kind === 'chart' ||
      block.kind === 'bars' ||
      block.kind === 'signatures' ||
      block.kind === 'links'
    )
      continue;
    const continues = block.kind === 'grid' && previous === 'grid';
    if (previous && !continues) yield { cells: [] };
    previous = block.kind;
    if (block.kind === 'note' || block.kind === 'banner' || block.kind === 'headline')
      yield { cells: [block.text], role: 'title' };
    else if (block.kind === 'table') {
      if (block.caption) yield { cells: [block.caption], role: 'title' };
      yield { cells: block.columns.map((column) => column.heading), role: 'heading' };
      for (const row of block.rows)
        yield { cells: row.cells.map(valueOf), role: row.strong ? 'strong' : undefined };
    } else {
      if (!continues) yield { cells: [...GRID_HEADINGS, ...(block.furtherColumns ?? [])], role: 'heading' };
      for (const { game, frames, total, further = [] } of block.rows) {
        const marks = FRAME_HEADINGS.map((_, index) => ({ marks: frameText(frames[index]) }));
        yield { cells: [block.name, game, ...marks, total, ...further] };
      }
    }
  }
}
