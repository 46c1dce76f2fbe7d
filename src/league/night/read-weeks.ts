// Reads the files of each week, and tells which weeks count.
import type { Fault } from '../../errors.js';
import { Problems } from '../../problems.js';
import { readAll } from '../../read/index.js';
import { isMeaning } from '../../read/table/headings.js';
import type { Player } from '../../read/players.js';
import { Directory } from '../file/directory.js';
import { type Files, sourceOf } from '../files.js';
import {
  hasPlay,
  inLeagueFile,
  isRuledOn,
  isWhollyPostponed,
  type League,
  type Match,
  type NamedFile,
  type Week,
} from '../model.js';
import type { Batch } from './claims.js';
import type { Unlisted, WeekFiles } from './week-files.js';

export interface ReadWeek {
  readonly week: Week;
  /** Bowled on its night; or settled by rulings and other days; or still to come. */
  readonly state: 'bowled' | 'settled' | 'open';
  /** The night's own first. None if a file was refused. */
  readonly batches?: readonly Batch[];
}

export interface Reading {
  readonly files: Files;
  readonly weekFiles: WeekFiles;
  readonly encoding?: string;
  /** The last week that is wanted. */
  readonly upTo: number;
  readonly onWeek?: (number: number) => void;
}

const holdsScore = (players: readonly Player[] | undefined): boolean =>
  players?.some(({ games }) => games.length > 0) ?? true;

/** Nothing if the files are refused. */
async function playersIn(
  league: League,
  named: readonly NamedFile[],
  { files, encoding }: Reading,
  problems: Problems,
): Promise<readonly Player[] | undefined> {
  const { scoring, sheet } = league;
  const columns = Object.fromEntries(
    Object.entries(league.columns).filter(([, meaning]) => isMeaning(meaning)),
  );
  const bowlers = new Directory('bowler', league.bowlers);
  const isOnRoster = (name: string) => bowlers.named(name) !== undefined;
  const errorsBefore = problems.counts.error;
  const sources = named.map((file) => sourceOf(league.file, file, files));
  const { players } = await readAll(
    sources,
    { scoring, encoding, columns, sheet, mayBeBlank: true, isOnRoster },
    problems,
  );
  return problems.counts.error > errorsBefore ? undefined : players;
}

/** A match that was made up later needs the averages of its day, and so the weeks until then. */
function lastWeekNeeded({ weeks }: League, upTo: number): number {
  const days = weeks
    .filter(({ number }) => number <= upTo)
    .flatMap(({ matches }) => matches.flatMap(({ bowled }) => bowled ?? []));
  return Math.max(
    upTo,
    weeks.findLast(({ date }) => date !== undefined && days.some((day) => date < day))?.number ?? 0,
  );
}

async function reportUnlisted(
  league: League,
  { week, ...file }: Unlisted,
  reading: Reading,
  problems: Problems,
): Promise<void> {
  const players = await playersIn(league, [file], reading, new Problems());
  // A form that is not filled in is no loss, and what cannot be read is one only if it is named for a week.
  if (players ? !holdsScore(players) : !/week/i.test(file.path.replace(/.*[/\\]/, '')) && !week) return;
  const remedy = league.resultsFolder
    ? `Name it week-NN for its week, and keep it in ${league.resultsFolder.path}.`
    : `Add "results: ${file.path}" to week ${week?.number}.`;
  const message = `${file.path} is there, but no week reads it`;
  problems.report({
    code: 'unlisted-file',
    ...inLeagueFile(league, file.line),
    message,
    hint: `${remedy} If it is not to count, move it away.`,
  });
}

const skippedWeek = (league: League, { number, line }: Week): Fault => ({
  code: 'skipped-week',
  ...inLeagueFile(league, line),
  message: `week ${number} has no results, and counts for nothing here`,
  hint: 'Add its results, or "postponed: true" to its matches. If it was cancelled, delete its matches.',
});

async function readWeek(
  league: League,
  week: Week,
  wanted: (match?: Match) => boolean,
  reading: Reading,
  problems: Problems,
): Promise<ReadWeek> {
  const read = (named: readonly NamedFile[]) => playersIn(league, named, reading, problems);
  const night = await read(wanted() ? reading.weekFiles.of(week) : []);
  const batches: Partial<Batch>[] = [{ players: night }];
  for (const match of week.matches.filter((each) => each.results.length > 0 && wanted(each)))
    batches.push({ players: await read(match.results), match });
  const isDone = (match: Match) =>
    isRuledOn(match) || batches.some((batch) => batch.match === match && holdsScore(batch.players));
  const settled =
    wanted() && week.matches.some(isDone) && week.matches.every((match) => isDone(match) || match.postponed);
  const state = holdsScore(night) ? 'bowled' : settled ? 'settled' : 'open';
  // Pre-bowled games count for nothing until their match is bowled.
  if (batches.some(({ players }) => holdsScore(players)))
    batches.push({ players: await read(week.prebowled), prebowled: true });
  const whole = batches.flatMap(({ players, ...batch }) => (players ? [{ players, ...batch }] : []));
  return { week, state, batches: whole.length === batches.length ? whole : undefined };
}

/** Reads no more than the weeks up to the one wanted need, so that nothing bowled later can spoil a sheet. */
export async function readWeeks(league: League, reading: Reading, problems: Problems): Promise<ReadWeek[]> {
  const lastNeeded = lastWeekNeeded(league, reading.upTo);
  const horizon = league.weeks.find(({ number }) => number > lastNeeded)?.date ?? '';
  const weeks: ReadWeek[] = [];
  for (const week of league.weeks) {
    reading.onWeek?.(week.number);
    const wanted = (match?: Match) =>
      week.number <= lastNeeded || (match?.bowled !== undefined && match.bowled < horizon);
    weeks.push(await readWeek(league, week, wanted, reading, problems));
  }
  for (const file of reading.weekFiles.unlisted) {
    const isOpen = weeks.some(
      ({ week, state }) => week === file.week && state === 'open' && week.number <= reading.upTo,
    );
    if (!file.week || isOpen) await reportUnlisted(league, file, reading, problems);
  }

  const isMissing = ({ week, state }: ReadWeek) =>
    state === 'open' && hasPlay(week) && !isWhollyPostponed(week);
  const lastBowled = weeks.findLastIndex(({ state }) => state === 'bowled');
  for (const { week } of weeks.slice(0, Math.max(0, lastBowled)).filter(isMissing))
    problems.report(skippedWeek(league, week));
  // What is settled ahead of time waits for the weeks before it.
  const firstToCome = weeks.findIndex((each, index) => index > lastBowled && isMissing(each));
  return weeks.map((each, index) =>
    firstToCome >= 0 && index > firstToCome ? { ...each, state: 'open' } : each,
  );
}
