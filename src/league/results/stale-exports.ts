// A spreadsheet that is newer than the file that was saved from it: the one was corrected, and the other is read.
import { basename, dirname, extname, join } from 'pathe';
import type { Fault } from '../../errors.js';
import { doubt, IN_TEXT } from '../faults.js';
import { type Files, locate } from '../files.js';
import { inLeagueFile, type League, type NamedFile } from '../model.js';

const SPREADSHEET = /\.(?:f?ods|xls[xmb]?|numbers|gnumeric)$/i;

/** Files that were copied together differ by less, and some disks keep times no finer. */
const SAME_MOMENT_IN_MS = 2000;

const stemOf = (path: string): string => basename(path, extname(path)).toLowerCase();

/** `read` are read together, and `passedOver` are named for the same week. */
export function staleExports(
  league: League,
  read: readonly NamedFile[],
  passedOver: readonly NamedFile[],
  files: Files,
): Fault[] {
  // Where a time is not known, no file is the older.
  const savedAt = (path: string) => files.savedAt?.(locate(league.file, path)) ?? NaN;
  const namesakesOf = ({ path }: NamedFile) =>
    files
      .list(locate(league.file, dirname(path)))
      .filter((name) => stemOf(name) === stemOf(path) && name !== basename(path))
      .map((name) => join(dirname(path), name));
  const spreadsheets = new Set([...read.flatMap(namesakesOf), ...passedOver.map(({ path }) => path)]);
  return [...spreadsheets].flatMap((spreadsheet) => {
    const namesakes = read.filter(({ path }) => stemOf(path) === stemOf(spreadsheet));
    const exports = namesakes.length > 0 ? namesakes : read;
    const isOlder = ({ path }: NamedFile) => savedAt(path) + SAME_MOMENT_IN_MS < savedAt(spreadsheet);
    const [first] = exports;
    if (!first || !SPREADSHEET.test(spreadsheet) || !exports.every(isOlder)) return [];
    return doubt(
      inLeagueFile(league, first),
      `${spreadsheet} is newer than ${first.path}, which is the one that is read`,
      `Save it again as ${first.path}. If that is right as it is, move the spreadsheet away.`,
      IN_TEXT,
    );
  });
}
