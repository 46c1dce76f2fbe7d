// From files that a person has chosen to the work that they make, and from a league's work to its one file.
import { zipSync } from 'fflate';
import type { League, Week } from '../../league/model.js';
import { type LeagueFolder, leagueFolderOf, unpackLeague } from '../../league/packed.js';
import { isMeaning } from '../../read/table/headings.js';
import type { Source } from '../../read/text/source.js';
import { withReadingsSettled } from './guess.js';
import { sheetOfWeek } from './incoming-rows.js';
import { recalled, type Remembered } from './recall.js';
import { withoutPages } from './records.js';
import { worksheetNames } from './table-view.js';
import { noTables, sourcesOf, withReading, withSourcesAdded } from './tables.js';
import {
  digestOfFiles,
  type FileMap,
  type LeagueWork,
  type TableOptions,
  type TableWork,
  withFiles,
  withSettings,
} from './work.js';

function workOf({ file, contents }: LeagueFolder): LeagueWork {
  const work = withFiles<LeagueWork>(
    { files: contents, settings: { kind: 'league', file } },
    withoutPages(contents),
  );
  return withSettings(work, { origin: digestOfFiles(work.files) });
}

/** `savedAt` comes from within the file, since its own time is that of the last download or copy. */
export async function openPacked({ name, bytes }: { name: string; bytes: Uint8Array }) {
  const { savedAt, ...folder } = await unpackLeague(bytes, name);
  return { work: workOf(folder), savedAt };
}

export const openFolder = ({ name, files }: { name: string; files: FileMap }): LeagueWork =>
  workOf(leagueFolderOf(files, name));

export const zip = (files: FileMap) => new Uint8Array(zipSync(Object.fromEntries(files)));

interface Chosen {
  readonly sources: readonly Source[];
  readonly remembered: Remembered;
}

export async function openTables({
  sources,
  remembered,
  options,
}: Chosen & { options?: TableOptions }): Promise<TableWork> {
  const none = noTables(options);
  return withReadingsSettled(await recalled(withSourcesAdded(none, sources), none, remembered));
}

interface ForWeek extends Chosen, Pick<League, 'scoring' | 'sheet' | 'columns'> {
  readonly week?: Pick<Week, 'number' | 'date'>;
}

/**
 * A workbook opens on the week's own worksheet, or else on the one that the league names. What a person has chosen for
 * these headings before comes before what the league says of them.
 */
export async function openForWeek({
  scoring,
  sheet: usual,
  columns = {},
  week,
  sources,
  remembered,
}: ForWeek): Promise<TableWork> {
  const none = noTables(scoring === 'traditional' ? {} : { scoring });
  const meanings = Object.entries(columns).filter(([, meaning]) => isMeaning(meaning));
  let work = withSourcesAdded(none, sources);
  for (const source of sourcesOf(work)) {
    const sheets = await worksheetNames(source);
    const sheet = (week && sheetOfWeek(sheets, week)) ?? sheets.find((each) => each === usual);
    work = withReading(work, source.name, { sheet, columns: Object.fromEntries(meanings) });
  }
  return withReadingsSettled(await recalled(work, none, remembered));
}
