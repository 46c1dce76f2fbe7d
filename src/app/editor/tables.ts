// Tables of scores on the desk, each with its own reading.
import { freeName } from '../../paths.js';
import type { Source } from '../../read/text/source.js';
import { type TableReading, type TableOptions, type TableWork, withFiles, withSettings } from './work.js';

export interface TableSource extends Source {
  readonly options?: TableReading;
}

export const noTables = (options: TableOptions = {}): TableWork => ({
  files: new Map(),
  settings: { kind: 'table', options, ofFiles: {} },
});

export const readingOf = ({ settings }: TableWork, name: string): TableReading =>
  settings.ofFiles[name] ?? {};

export const sourcesOf = (work: TableWork): TableSource[] =>
  Array.from(work.files, ([name, content]) => ({ name, content, options: readingOf(work, name) }));

export function withSourcesAdded(work: TableWork, sources: readonly Source[]): TableWork {
  let added = work;
  for (const { name, content } of sources)
    added = withFiles(added, [[freeName(name, (each) => added.files.has(each)), content]]);
  return added;
}

export const withOptions = (work: TableWork, options: TableOptions): TableWork =>
  withSettings(work, { options: { ...work.settings.options, ...options } });

export const withWholeReading = (work: TableWork, name: string, reading: TableReading): TableWork =>
  withSettings(work, { ofFiles: { ...work.settings.ofFiles, [name]: reading } });

export const withReading = (work: TableWork, name: string, changed: TableReading): TableWork =>
  withWholeReading(work, name, { ...readingOf(work, name), ...changed });

/** They go last, since the last that names a column counts, whether by its heading or by its place. */
export function withMeanings(
  work: TableWork,
  name: string,
  meanings: TableReading['columns'] = {},
): TableWork {
  const others = Object.entries(readingOf(work, name).columns ?? {}).filter(
    ([column]) => !Object.hasOwn(meanings, column),
  );
  return withReading(work, name, { columns: { ...Object.fromEntries(others), ...meanings } });
}

/** For a working copy of release 1.2.0: what it said of all its files, it says of each. */
export function withNothingShared(work: TableWork): TableWork {
  const { columns, handicapFor, player } = work.settings.options;
  if ((columns ?? handicapFor ?? player) === undefined) return work;
  let own = withOptions(work, { columns: undefined, handicapFor: undefined, player: undefined });
  for (const name of work.files.keys()) own = withReading(own, name, { columns, handicapFor, player });
  return own;
}
