// Which files hold each week's results.
import { basename, dirname, join } from 'pathe';
import { groupBy } from '../../lists.js';
import type { Problems } from '../../problems.js';
import { nearest } from '../../read/names.js';
import { quote } from '../../text.js';
import { badLeagueFile, doubt, IN_TEXT } from '../faults.js';
import { type Files, locate } from '../files.js';
import { entryAt, inLeagueFile, type League, type NamedFile, type Week, weekFileName } from '../model.js';

/** Sheets that were printed, and what editors leave behind. */
const NO_RESULTS = /^[.~]|[~/]$|\.(?:pdf|html?|json|ya?ml|png|jpe?g|bak|tmp)$/i;
const TABLE = /\.(?:csv|tsv|txt|xlsx?|ods)$/i;

/** A name with no extension is taken for text. */
const READABLE = /\.(?:csv|tsv|tab|txt|dat|xls[xm])$|^[^.]*$/i;

export const WEEK_IN_NAME = /(?<=^week[ _-]?)\d+/i;

export const weekInName = (name: string): number => Number(WEEK_IN_NAME.exec(name)?.[0]);

export const namedIn = (week: Week): NamedFile[] => [
  ...week.results,
  ...week.prebowled,
  ...week.matches.flatMap(({ results }) => results),
];

/** A file that is there, but that no week reads. */
export interface Unlisted extends NamedFile {
  /** The week that its name suggests. */
  readonly week?: Week;
}

export interface WeekFiles {
  /** The night's own: those that the week names, or else those of its name in the results folder. */
  readonly of: (week: Week) => readonly NamedFile[];
  /** Those of another kind that stand beside the night's own, such as a spreadsheet's own file or a backup. */
  readonly passedOver: (week: Week) => readonly NamedFile[];
  readonly unlisted: () => readonly Unlisted[];
  /** Everything that the league reads, or tries to. */
  readonly paths: readonly string[];
}

function checkNamedOnce(league: League, files: Files, problems: Problems): Set<string> {
  const firstUse = new Map<string, number>();
  for (const week of league.weeks) {
    for (const { path, ...entry } of namedIn(week)) {
      const identity = files.identityOf(locate(league.file, path));
      const earlier = firstUse.get(identity);
      const message = `${path} is already the results of week ${earlier}`;
      const hint = `Name the file of week ${week.number}.`;
      if (earlier) problems.report(badLeagueFile(inLeagueFile(league, entry), message, hint, IN_TEXT));
      else firstUse.set(identity, week.number);
    }
  }
  return new Set(firstUse.keys());
}

/** Files beside the league's own that are named like those of a week which has none. */
function lookalikes(league: League, week: Week, unnamedIn: (folder: string) => string[]): Unlisted[] {
  const before = league.weeks.findLast(({ number, results }) => number < week.number && results.length > 0);
  const model = before?.results[0]?.path ?? weekFileName(week.number);
  const withoutZeros = (name: string) => name.replace(/(?<!\d)0+(?=\d)/g, '');
  const itsNumber = new RegExp(`(?<!\\d)${before?.number}(?!\\d)`);
  const expected = withoutZeros(basename(model)).replace(itsNumber, String(week.number));
  const isNamedAlike = (name: string) => weekInName(name) === week.number || withoutZeros(name) === expected;
  return unnamedIn(dirname(model))
    .filter((name) => TABLE.test(name) && isNamedAlike(name))
    .map((name) => ({ path: join(dirname(model), name), ...entryAt(week), week }));
}

/** A folder that holds nothing is a season not yet begun, unless its name is one slip from another's. */
function checkFolder(league: League, { path, ...entry }: NamedFile, files: Files, problems: Problems): void {
  const names = files.list(locate(league.file, dirname(path)));
  const folders = names.flatMap((name) => (name.endsWith('/') ? name.slice(0, -1) : []));
  const meant = folders.includes(basename(path)) ? undefined : nearest(basename(path), folders);
  const hint = `Did you mean ${meant}? If not, make the folder.`;
  if (meant)
    problems.report(doubt(inLeagueFile(league, entry), `there is no folder ${quote(path)}`, hint, IN_TEXT));
}

export function findWeekFiles(league: League, files: Files, problems: Problems): WeekFiles {
  const { file, roster, resultsFolder: folder, weeks } = league;
  const named = checkNamedOnce(league, files, problems);
  if (roster) named.add(files.identityOf(locate(file, roster.path)));

  function unnamedIn(path: string): string[] {
    const isUnnamed = (name: string) =>
      !NO_RESULTS.test(name) && !named.has(files.identityOf(locate(file, join(path, name))));
    return files.list(locate(file, path)).filter(isUnnamed).sort();
  }

  const inFolder = folder
    ? unnamedIn(folder.path).map((name) => ({ path: join(folder.path, name), ...entryAt(folder) }))
    : [];
  if (folder && inFolder.length === 0) checkFolder(league, folder, files, problems);
  const takes = (path: string) =>
    weeks.find(({ number, results }) => number === weekInName(basename(path)) && results.length === 0);
  const byWeek = groupBy(inFolder, ({ path }) => takes(path));
  function of(week: Week): readonly NamedFile[] {
    const own = byWeek.get(week) ?? [];
    const readable = own.filter(({ path }) => READABLE.test(basename(path)));
    // A file that stands alone is tried whatever its kind, so that it gets a message.
    return [readable, own].find(({ length }) => length > 0) ?? week.results;
  }
  // Weeks before the first are carried over, and their files may well be kept.
  const isCarriedOver = (path: string) => weekInName(basename(path)) < league.firstWeek;
  const strays = (byWeek.get(undefined) ?? []).filter(({ path }) => TABLE.test(path) && !isCarriedOver(path));
  const alike = () =>
    weeks.flatMap((week) => (week.results.length > 0 ? [] : lookalikes(league, week, unnamedIn)));
  const isRead = ({ path }: NamedFile) => takes(path) && inFolder.some((each) => each.path === path);
  const read = [roster ?? [], ...weeks.map(namedIn), inFolder.filter(({ path }) => takes(path))].flat();
  return {
    of,
    passedOver: (week) => byWeek.get(week)?.filter((each) => !of(week).includes(each)) ?? [],
    unlisted: () => [...strays, ...alike()].filter((each) => !isRead(each)),
    paths: [file, ...read.map(({ path }) => locate(file, path))],
  };
}
