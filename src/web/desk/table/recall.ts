// Remembers what a table's headings meant, so that next week's file is read the same way.
import * as z from 'zod/mini';
import type { RowView, TableView } from '../../../app/editor/table-view.js';
import { LINES_SAMPLED } from '../../../read/limits.js';
import { parseJson } from '../../../text.js';
import { ask } from '../jobs.js';
import { ifAllowed } from '../state/storage.js';
import { readingSchema, withSettings } from '../../../app/editor/work.js';
import { type TableWork, withOptions, withOptionsOfFile } from './tables.js';

const KEY = 'tenpin-desk-headings';
const MOST_REMEMBERED = 50;

const memorySchema = z.array(
  z.extend(readingSchema, { headings: z.string(), encoding: z.optional(z.string()) }),
);

const remembered = () => parseJson(memorySchema, ifAllowed(() => localStorage.getItem(KEY)) ?? '') ?? [];

const headingsIn = ({ cells }: RowView): string => cells.join('\t').trimEnd().toLowerCase();

/** A table that is read with no help is forgotten, so that Undo takes this back too. */
export function remember({ settings }: TableWork, { name, rows, headerLine }: TableView): void {
  const header = rows.find(({ line }) => line === headerLine);
  if (!header) return;
  const { columns = {}, handicapFor } = settings.options;
  const { encoding, headerRow } = settings.ofFiles[name] ?? {};
  const headings = headingsIn(header);
  const wasHelped = Object.keys(columns).length > 0 || (handicapFor ?? headerRow) !== undefined;
  const others = remembered().filter((each) => each.headings !== headings);
  const all = wasHelped ? [{ headings, columns, handicapFor, encoding }, ...others] : others;
  ifAllowed(() => localStorage.setItem(KEY, JSON.stringify(all.slice(0, MOST_REMEMBERED))));
}

async function recalledFile(work: TableWork, name: string, content: Uint8Array): Promise<TableWork> {
  const memory = remembered();
  for (const encoding of new Set([undefined, ...memory.map((each) => each.encoding)])) {
    const { rows, headerLine } = await ask('cellsOfFile', { name, content, options: { encoding } });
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

export async function recalled(work: TableWork): Promise<TableWork> {
  let read = work;
  if (remembered().length === 0) return read;
  for (const [name, content] of work.files)
    if (!work.settings.ofFiles[name]) read = await recalledFile(read, name, content);
  return read;
}

export function withNothingRecalled(work: TableWork): TableWork {
  let plain = withSettings(withOptions(work, { columns: undefined, handicapFor: undefined }), {
    isRecalled: false,
  });
  for (const name of work.files.keys()) plain = withOptionsOfFile(plain, name, { headerRow: undefined });
  return plain;
}
