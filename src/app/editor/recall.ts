// What a table's headings meant, remembered so that next week's file is read the same way.
import * as z from 'zod/mini';
import { LINES_SAMPLED } from '../../read/limits.js';
import { cellsOfFile, type RowView, type TableView } from './table-view.js';
import { readingOf, withMeanings, withReading } from './tables.js';
import { sharedReadingSchema, type TableWork } from './work.js';

const MOST_REMEMBERED = 200;

export const rememberedSchema = z.array(
  z.extend(z.omit(sharedReadingSchema, { player: true }), {
    headings: z.string(),
    encoding: z.optional(z.string()),
  }),
);

/** The latest first. */
export type Remembered = z.infer<typeof rememberedSchema>;

const headingsIn = ({ cells }: RowView): string => cells.join('\t').trimEnd().toLowerCase();

/** Each is noted as it is read now, so that Undo takes this back too. */
export function rememberedAfter(
  before: Remembered,
  work: TableWork,
  { name, rows, headerLine }: TableView,
): Remembered {
  const header = rows.find(({ line }) => line === headerLine);
  if (!header) return before;
  const { columns, encoding } = readingOf(work, name);
  const headings = headingsIn(header);
  const others = before.filter((each) => each.headings !== headings);
  return [{ headings, columns, encoding }, ...others].slice(0, MOST_REMEMBERED);
}

async function recalledFile(
  work: TableWork,
  name: string,
  content: Uint8Array,
  memory: Remembered,
): Promise<TableWork> {
  for (const encoding of new Set([undefined, ...memory.map((each) => each.encoding)])) {
    const { rows, headerLine } = await cellsOfFile({
      name,
      content,
      options: { sheet: readingOf(work, name).sheet, encoding },
    });
    for (const row of rows.filter(({ line }) => line <= LINES_SAMPLED)) {
      const known = memory.find(({ headings }) => headings === headingsIn(row));
      if (!known || (encoding && encoding !== known.encoding)) continue;
      const { columns = {}, handicapFor } = known;
      const headerRow = row.line === headerLine ? undefined : row.line;
      const needsNoHelp =
        Object.keys(columns).length === 0 && (handicapFor ?? headerRow ?? encoding) === undefined;
      if (needsNoHelp) return work;
      const reading = { handicapFor, encoding, headerRow: row.line, isRecalled: true };
      return withReading(withMeanings(work, name, columns), name, reading);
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
