// Keeps what tables' headings meant, for the next tables that are opened in this browser.
import { rememberedAfter, rememberedSchema } from '../../../app/editor/recall.js';
import type { TableView } from '../../../app/editor/table-view.js';
import type { TableWork } from '../../../app/editor/work.js';
import { parseJson } from '../../../text.js';
import { bytesOf } from '../../parts/files.js';
import { ifAllowed } from '../state/storage.js';

const KEY = 'tenpin-desk-headings';

const remembered = () => parseJson(rememberedSchema, ifAllowed(() => localStorage.getItem(KEY)) ?? '') ?? [];

export const remember = (work: TableWork, table: TableView): void =>
  ifAllowed(() => localStorage.setItem(KEY, JSON.stringify(rememberedAfter(remembered(), work, table))));

export async function chosenAsTables(files: readonly File[]) {
  const sources = [];
  for (const file of files) sources.push({ name: file.name, content: await bytesOf(file) });
  return { sources, remembered: remembered() };
}
