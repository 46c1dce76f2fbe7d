// Putting a week into the list, or taking one out. A week's number is its place there, so the later ones get new
// numbers. Whatever goes by such a number stays with its week: files, segments, and who joins or leaves.
import { basename, dirname, join } from 'pathe';
import { UsageError } from '../../errors.js';
import { freeName } from '../../paths.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import { type Content, type Files, hasFile, locate } from '../files.js';
import { type League, type Week, weekNumbered } from '../model.js';
import { namedIn, WEEK_IN_NAME, weekInName } from '../results/week-files.js';
import type { NewMatch } from './calendar.js';
import { type Dates, datesIn, movedBackTo, movedOnFrom, nightAfterWeek, writeDates } from './dates.js';
import { type Change, type Draft, weekOf } from './draft.js';
import type { LeagueText } from './league-text.js';
import type { Keys } from './listing.js';
import { checkNoneLeftOut, keysOfWeek } from './schedule.js';
import { isKeys } from './tree.js';
import { pathAside, type Written } from './week-files.js';

/** The weeks from this number on go up by one, or down. */
export interface Renumbering {
  readonly from: number;
  readonly by: 1 | -1;
}

export const renumbered = (week: number, { from, by }: Renumbering): number =>
  week >= from ? week + by : week;

export const renamedFor = (name: string, renumbering: Renumbering): string =>
  name.replace(WEEK_IN_NAME, (digits) =>
    String(renumbered(Number(digits), renumbering)).padStart(digits.length, '0'),
  );

function renumberStays({ league, listing }: Draft, renumbering: Renumbering): void {
  const { from, by } = renumbering;
  function keysOf({ joined = 1, left = Infinity }: { joined?: number; left?: number }): Keys {
    // One who left with a week that goes has left with the week before it.
    const leavesLater = isFinite(left) && left >= Math.min(from, from + by);
    return { ...(joined >= from && { joined: joined + by }), ...(leavesLater && { left: left + by }) };
  }
  for (const team of league.teams) listing.setTeam(team, keysOf(team));
  for (const place of league.memberships) listing.setBowler(place, keysOf(place.stated));
}

function renumberSegments({ league, file }: Draft, renumbering: Renumbering): void {
  for (const [index, { from }] of league.segments.entries())
    file.set(['segments', index, 'from'], renumbered(from, renumbering));
}

/** All that lie where the league keeps its weeks, and whose names begin with a week's number. */
function numberedFiles(league: League, files: Files): string[] {
  const { file, roster, resultsFolder, weeks } = league;
  const folders = [resultsFolder?.path ?? [], weeks.flatMap(namedIn).map(({ path }) => dirname(path))].flat();
  const paths = [...new Set(folders.map((folder) => locate(file, folder)))].flatMap((folder) =>
    files.list(folder).flatMap((name) => (weekInName(name) && !name.endsWith('/') ? join(folder, name) : [])),
  );
  return paths.filter((path) => path !== file && path !== locate(file, roster?.path ?? ''));
}

const pathsNamedIn = (league: League, weeks: readonly Week[]): string[] =>
  weeks.flatMap(namedIn).map(({ path }) => locate(league.file, path));

/** Those that a week names, and those that are named for it and that no other week names. */
function filesOfWeek(league: League, week: Week, files: Files): string[] {
  const named = pathsNamedIn(league, league.weeks);
  const namedForIt = numberedFiles(league, files).filter(
    (path) => weekInName(basename(path)) === week.number && !named.includes(path),
  );
  return [...pathsNamedIn(league, [week]).filter((path) => hasFile(files, path)), ...namedForIt];
}

/** `gone` are set aside. The league file gets the new name of each file that it names. */
function filesRenumbered(
  league: League,
  files: Files,
  renumbering: Renumbering,
  gone: readonly string[] = [],
): Written {
  const later = numberedFiles(league, files).filter(
    (path) => weekInName(basename(path)) >= renumbering.from && !gone.includes(path),
  );
  const changed = new Map<string, Content | undefined>([...gone, ...later].map((path) => [path, undefined]));
  const isTaken = (path: string) =>
    changed.has(path) ? changed.get(path) !== undefined : hasFile(files, path);
  const newNames = new Map<string, string>();
  for (const path of later) {
    const newPath = freeName(join(dirname(path), renamedFor(basename(path), renumbering)), isTaken);
    changed.set(newPath, files.read(path, MAX_INPUT_BYTES));
    newNames.set(path, basename(newPath));
  }
  for (const path of gone)
    changed.set(pathAside(league.file, path, files, changed), files.read(path, MAX_INPUT_BYTES));

  const naming: Change = ({ file }) => {
    for (const { path, keyPath = [] } of league.weeks.flatMap(namedIn)) {
      const name = newNames.get(locate(league.file, path));
      const list = keyPath.slice(0, -1);
      if (name) file.set(typeof file.at(...list) === 'string' ? list : keyPath, join(dirname(path), name));
    }
  };
  return { changed, changes: [naming] };
}

export interface NewWeek {
  /** It is listed after this week. */
  readonly after: Week['number'];
  readonly date?: string;
  /** None for a position round. */
  readonly matches: readonly NewMatch[];
  /** For a roll-off: a segment's name, or "season". */
  readonly of?: string;
  /** For a round of the playoffs, which is drawn later. */
  readonly round?: Pick<Week, 'playoff' | 'draw' | 'othersBowl'>;
}

export interface RollOff extends NewWeek {
  readonly of: string;
}

/**
 * A week that takes the next one's night moves the later weeks on, unless they have been bowled. With no date, a
 * week does just that, and a roll-off is on the day of the week before.
 */
function datesWith(league: League, { after, date: given, of }: NewWeek, areLaterBowled: boolean): Dates {
  const before = weekOf(league, after);
  const nextNight = areLaterBowled ? undefined : nightAfterWeek(league, after);
  const date = given ?? (of === undefined ? nextNight : before.date);
  if (before.date && !date)
    throw new UsageError(
      'later weeks have been bowled, and keep their dates. Give this one a date of its own',
    );
  const others = nextNight && date === nextNight ? movedOnFrom(league, nextNight) : datesIn(league);
  return others.toSpliced(league.weeks.indexOf(before) + 1, 0, date);
}

export function weekAdded(league: League, files: Files, week: NewWeek, areLaterBowled: boolean): Written {
  const { after, of, round, matches, date } = week;
  const renumbering = { from: after + 1, by: 1 } as const;
  if (of === undefined)
    checkNoneLeftOut(
      league,
      after + 1,
      matches,
      league.teams.filter(({ joined }) => joined <= after),
    );
  const { changed, changes } = filesRenumbered(league, files, renumbering);
  const dates = datesWith(league, week, areLaterBowled);
  const listing: Change = (draft) => {
    const { file } = draft;
    const index = league.weeks.indexOf(weekOf(league, after)) + 1;
    // The points start again right after a roll-off, and so may as well with it.
    renumberSegments(draft, of === undefined ? renumbering : { ...renumbering, from: after + 2 });
    renumberStays(draft, renumbering);
    file.insert(['weeks'], { rollOff: of, date: of && date, ...(round ?? keysOfWeek(matches)) }, index);
    writeDates(file, dates);
    file.renumberWeekComments(league.firstWeek);
  };
  return { changed, changes: [...changes, listing] };
}

/** Rules and re-ratings hold from their week on, so the next week takes over those that it does not replace. */
function handOn(file: LeagueText, { keyPath: from = [] }: Week, { keyPath: to = [] }: Week): void {
  for (const key of ['rules', 'rerated']) {
    const stated = file.at(...from, key);
    for (const [name, value] of isKeys(stated) ? stated : [])
      if (!file.at(...to, key, name)) file.set([...to, key, name], value);
  }
}

/** Its files are set aside. The other weeks keep their dates, unless the later ones are to move up to its night. */
export function weekRemoved(league: League, files: Files, number: number, movesLaterWeeks = false): Written {
  const week = weekOf(league, number);
  const leavesItsNight = !league.weeks.some((other) => other !== week && other.date === week.date);
  const dates =
    movesLaterWeeks && leavesItsNight && week.date ? movedBackTo(league, week.date) : datesIn(league);
  if (league.weeks.length === 1) throw new UsageError('a league needs at least one week');
  const renumbering = { from: number + 1, by: -1 } as const;
  const { changed, changes } = filesRenumbered(league, files, renumbering, filesOfWeek(league, week, files));
  const unlisting: Change = (draft) => {
    const { file } = draft;
    const index = league.weeks.indexOf(week);
    const next = weekNumbered(league, number + 1);
    if (next) handOn(file, week, next);
    renumberSegments(draft, renumbering);
    renumberStays(draft, renumbering);
    file.removeWeekComment(index);
    file.set(['weeks', index], undefined);
    writeDates(file, dates.toSpliced(index, 1));
    file.renumberWeekComments(league.firstWeek);
  };
  return { changed, changes: [...changes, unlisting] };
}
