// What a table's headings meant, remembered so that next week's file is read the same way.
import * as z from 'zod/mini';
import { LINES_SAMPLED } from '../../read/limits.js';
import { cellsOfFile, type RowView, type TableView } from './table-view.js';
import { withOptions, withOptionsOfFile } from './tables.js';
import { readingSchema, type TableWork, withSettings } from './work.js';

const MOST_REMEMBERED = 50;

export const rememberedSchema = z.array(
  z.extend(readingSchema, { headings: z.string(), encoding: z.optional(z.string()) }),
);

/** The latest first. */
export type Remembered = z.infer<typeof rememberedSchema>;

const headingsIn = ({ cells }: RowView): string => cells.join('\t').trimEnd().toLowerCase();

/** A table that is read with no help is forgotten, so that Undo takes this back too. */
export function rememberedAfter(
  before: Remembered,
  { settings }: TableWork,
  { name, rows, headerLine }: TableView,
): Remembered {
  const header = rows.find(({ line }) => line === headerLine);
  if (!header) return before;
  const { columns = {}, handicapFor } = settings.options;
  const { encoding, headerRow } = settings.ofFiles[name] ?? {};
  const headings = headingsIn(header);
  const wasHelped = Object.keys(columns).length > 0 || (handicapFor ?? headerRow) !== undefined;
  const others = before.filter((each) => each.headings !== headings);
  return (wasHelped ? [{ headings, columns, handicapFor, encoding }, ...others] : others).slice(
    0,
    MOST_REMEMBERED,
  );
}

async function recalledFile(
  work: TableWork,
  name: string,
  content: Uint8Array,
  memory: Remembered,
): Promise<TableWork> {
  for (const encoding of new Set([undefined, ...memory.map((each) => each.encoding)])) {
    const { rows, headerLine } = await cellsOfFile({ name, content, options: { encoding } });
    for (const row of rows.filter(({ line }) => line <= LINES_SAMPLED)) {
      const known = memory.find(({ headings }) => headings === headingsIn(row));
      if (!known || (encoding && encoding !== known.encoding)) continue;
      const columns = { ...work.settings.options.columns, ...known.columns };
      const read = withOptionsOfFile(withOptions(work, { columns, handicapFor: known.handicapFor }), name, {
        encoding,
        headerRow: row.line === headerLine ? undefined : row.line,
      });
      return withSettings(read, { isRecalled: true });
    }
    if (!encoding && rows.length > 0) break;
  }
  return work;
}

/** Only the files that `before` did not have. */
export async function recalled(work: TableWork, before: TableWork, memory: Remembered): Promise<TableWork> {
  let read = work;
  if (memory.length === 0) return read;
  for (const [name, content] of work.files)
    if (!before.files.has(name)) read = await recalledFile(read, name, content, memory);
  return read;
}
