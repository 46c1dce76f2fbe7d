// Tables of scores on the desk, and how each is to be read.
import type { League } from '../../league/model.js';
import { freeName } from '../../paths.js';
import { isMeaning } from '../../read/table/headings.js';
import type { Source } from '../../read/text/source.js';
import { type TableOptions, type TableWork, withFiles, withSettings } from './work.js';

export const noTables = (options: TableOptions = {}): TableWork => ({
  files: new Map(),
  settings: { kind: 'table', options, ofFiles: {} },
});

export const sourcesOf = ({ files, settings }: TableWork): Source[] =>
  Array.from(files, ([name, content]) => ({ name, content, options: settings.ofFiles[name] }));

export function withSourcesAdded(work: TableWork, sources: readonly Source[]): TableWork {
  let added = work;
  for (const { name, content } of sources)
    added = withFiles(added, [[freeName(name, (each) => added.files.has(each)), content]]);
  return added;
}

export const withOptions = (work: TableWork, options: TableOptions): TableWork =>
  withSettings(work, { options: { ...work.settings.options, ...options } });

export function withOptionsOfFile(
  work: TableWork,
  name: string,
  options: TableWork['settings']['ofFiles'][string],
): TableWork {
  const { ofFiles } = work.settings;
  return withSettings(work, { ofFiles: { ...ofFiles, [name]: { ...ofFiles[name], ...options } } });
}

/** The lines of one worksheet are not those of another. */
export const withWorksheet = (work: TableWork, name: string, sheet: string): TableWork =>
  withOptionsOfFile(work, name, { sheet, headerRow: undefined, leaveOut: undefined });

/** What a person has chosen for a table comes before what the league says of its headings. */
export function asLeagueReads(work: TableWork, { columns }: Pick<League, 'columns'>): TableWork {
  const stated = Object.entries(columns).filter(([, meaning]) => isMeaning(meaning));
  return withOptions(work, { columns: { ...Object.fromEntries(stated), ...work.settings.options.columns } });
}
