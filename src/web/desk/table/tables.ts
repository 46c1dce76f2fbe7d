// Tables of scores on the desk: making the work from files, and the changes to it.
import { freeName } from '../../../paths.js';
import type { OptionsOfFile } from '../../../read/options.js';
import type { Edit } from '../../../remedies.js';
import { bytesOf } from '../../parts/files.js';
import { ask } from '../jobs.js';
import { asBytes, withFiles, withSettings, type WorkOf } from '../../../app/editor/work.js';
import type { Tables } from '../worker/table-jobs.js';

export type TableWork = WorkOf<'table'>;
export type TableOptions = TableWork['settings']['options'];

/** Makes one change, to the work as it is by then. Changes with the same `name` are one step for Undo. */
export type ChangeTables = (
  step: (work: TableWork) => TableWork | Promise<TableWork>,
  name?: string,
) => Promise<void>;

export const noTables = (options: TableOptions = {}): TableWork => ({
  files: new Map(),
  settings: { kind: 'table', options, ofFiles: {} },
});

export const tablesOf = ({ files, settings }: TableWork): Tables => ({
  sources: Array.from(files, ([name, content]) => ({ name, content, options: settings.ofFiles[name] })),
  options: settings.options,
});

export async function withFilesAdded(work: TableWork, files: readonly File[]): Promise<TableWork> {
  let added = work;
  for (const file of files)
    added = withFiles(added, [[freeName(file.name, (name) => added.files.has(name)), await bytesOf(file)]]);
  return added;
}

export const withOptions = (work: TableWork, options: TableOptions): TableWork =>
  withSettings(work, { options: { ...work.settings.options, ...options } });

export function withOptionsOfFile(work: TableWork, name: string, options: OptionsOfFile): TableWork {
  const { ofFiles } = work.settings;
  return withSettings(work, { ofFiles: { ...ofFiles, [name]: { ...ofFiles[name], ...options } } });
}

/** The lines of one worksheet are not those of another. */
export const ofAnotherSheet = (sheet: string): OptionsOfFile => ({
  sheet,
  headerRow: undefined,
  leaveOut: undefined,
});

/** `file` is the one that an encoding or a worksheet is meant for. */
export async function withEdits(work: TableWork, edits: readonly Edit[], file?: string): Promise<TableWork> {
  const { sources, options } = await ask('editTables', { ...tablesOf(work), edits });
  const { encoding, sheet, ...ofRun } = options;
  const isEdited = (name: string) => edits.some((edit) => 'file' in edit && edit.file === name);
  let edited = withOptions(work, ofRun);
  for (const { name, content, options: own = {} } of sources)
    if (isEdited(name)) edited = withOptionsOfFile(withFiles(edited, [[name, asBytes(content)]]), name, own);
  if (file && encoding) edited = withOptionsOfFile(edited, file, { encoding });
  if (file && sheet) edited = withOptionsOfFile(edited, file, ofAnotherSheet(String(sheet)));
  return edited;
}
