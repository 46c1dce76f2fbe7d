// Reads the files of each week, with the checks that a league adds to those on any result file.
import { basename, dirname } from 'node:path';
import type { Fault } from '../../errors.js';
import { groupsOf } from '../../lists.js';
import { Problems } from '../../problems.js';
import { type Checks, CHECKS, copiedFiles, ROW_CHECKS } from '../../read/checks/index.js';
import { readAll } from '../../read/index.js';
import { nameKey } from '../../read/names.js';
import { couldBeScore, wordsOf } from '../../read/notation.js';
import type { Player } from '../../read/players.js';
import type { Reading } from '../../read/reading.js';
import { isMeaning } from '../../read/table/headings.js';
import type { RowCheck } from '../../read/table/records.js';
import { badLineup } from '../faults.js';
import { Directory } from '../file/directory.js';
import { type Files, locate, sourceOf } from '../files.js';
import { inLeagueFile, type League, type Match, type NamedFile, type Week } from '../model.js';
import type { WeekResults } from './bowler-nights.js';
import type { Unlisted, WeekFiles } from './week-files.js';
import { holdsScore, inTurn, type ReadWeek, skippedWeeks, stateOf } from './week-state.js';

/** Each of several files may hold some of a bowler's games, but together no more than the night has. */
function sameBowlersTwice({ players }: Reading, gamesANight: number): Fault[] | undefined {
  for (const player of players.filter(({ games }) => games.length > 0)) {
    for (const scores of groupsOf(player.games, ({ record }) => nameKey(record?.facts?.team ?? ''))) {
      const again = scores.find(({ file }) => file !== scores[0]?.file);
      if (!again || scores.length <= gamesANight) continue;
      const message = `this file and ${scores[0]?.file} both have scores for the same bowlers, such as ${player.name}`;
      return [badLineup(again, message, 'Keep the right one, and move the other away.')];
    }
  }
  return undefined;
}

/** A spreadsheet that expects semicolons shows the form in one column, and saves what is typed beside it. */
const scoresBesideTheForm: RowCheck = () => {
  let isReported = false;
  const isStrayScore = (cell: string) => cell.includes(';') && wordsOf(cell).some(couldBeScore);
  return ({ cells, record }, report) => {
    if (isReported || record.hasResults || !cells.some(isStrayScore)) return;
    isReported = true;
    report({
      code: 'unread-score',
      message:
        'this form has been filled in, but no score in it is read: a spreadsheet has opened it as one column',
      hint: 'Move it away, and set "entry: xlsx" in the league file. Then publish, and type the scores into the workbook.',
    });
  };
};

export const checksForNightOf = (gamesANight: number): Checks => ({
  ofRows: [...ROW_CHECKS, scoresBesideTheForm],
  ofReading: [
    ...CHECKS.filter((check) => check !== copiedFiles),
    (reading) => sameBowlersTwice(reading, gamesANight) ?? copiedFiles(reading),
  ],
});

export interface WeekSources {
  readonly files: Files;
  readonly weekFiles: WeekFiles;
  readonly encoding?: string;
  /** The last week that is wanted. */
  readonly upTo: number;
  readonly onWeek?: (number: number) => void;
}

/** Nothing if the files are refused. */
async function playersIn(
  league: League,
  named: readonly NamedFile[],
  gamesANight: number,
  { files, encoding }: WeekSources,
  problems: Problems,
): Promise<readonly Player[] | undefined> {
  if (named.length === 0) return [];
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
    {
      scoring,
      encoding,
      columns,
      sheet,
      mayBeBlank: true,
      isOnRoster,
      checks: checksForNightOf(gamesANight),
    },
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
  from: WeekSources,
  problems: Problems,
): Promise<void> {
  const players = await playersIn(league, [file], league.games, from, new Problems());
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

const onlyInAnotherKind = (league: League, { number }: Week, { path, line }: NamedFile): Fault => ({
  code: 'unlisted-file',
  ...inLeagueFile(league, line),
  message: `week ${number} has no scores, but there is ${path}, of a kind that tenpin does not read`,
  hint: 'Save it as CSV or .xlsx. If it is not to count, move it away.',
});

const skippedWeek = (league: League, { number, line }: Week): Fault => ({
  code: 'skipped-week',
  ...inLeagueFile(league, line),
  message: `week ${number} has no results, and counts for nothing here`,
  hint: 'Add its results, or "postponed: true" to its matches. If it was cancelled, delete its matches.',
});

function isThere({ file }: League, path: string, { files }: WeekSources): boolean {
  const located = locate(file, path);
  return files.list(dirname(located)).includes(basename(located));
}

/** A file of another extension counts if it adds scores to the others. A backup or a document does not. */
async function filesOfNight(league: League, week: Week, from: WeekSources): Promise<readonly NamedFile[]> {
  const counted = [...from.weekFiles.of(week)];
  const tried = (named: readonly NamedFile[]) => playersIn(league, named, week.games, from, new Problems());
  for (const file of from.weekFiles.passedOver(week)) {
    const alone = await tried([file]);
    if (alone && holdsScore(alone) && (await tried([...counted, file]))) counted.push(file);
  }
  return counted;
}

async function readWeek(
  league: League,
  week: Week,
  wanted: (match?: Match) => boolean,
  from: WeekSources,
  problems: Problems,
): Promise<ReadWeek> {
  const read = (named: readonly NamedFile[]) => playersIn(league, named, week.games, from, problems);
  const all: Partial<WeekResults>[] = [
    { players: await read(wanted() ? await filesOfNight(league, week, from) : []) },
  ];
  for (const match of week.matches.filter((each) => each.results.length > 0 && wanted(each)))
    all.push({ players: await read(match.results), match });
  const state = stateOf(week, all, wanted());
  // Pre-bowled games count for nothing until their match is bowled.
  if (all.some(({ players }) => holdsScore(players)))
    all.push({ players: await read(week.prebowled), prebowled: true });
  // Until then they are read only for the scorecard, and a mistake in them holds nothing up.
  const bowledAhead =
    state === 'open'
      ? await playersIn(
          league,
          week.prebowled.filter(({ path }) => isThere(league, path, from)),
          week.games,
          from,
          new Problems(),
        )
      : undefined;
  const accepted = all.flatMap(({ players, ...rest }) => (players ? [{ players, ...rest }] : []));
  return { week, state, bowledAhead, results: accepted.length === all.length ? accepted : undefined };
}

/** Reads no more than the weeks up to the one wanted need, so that nothing bowled later can spoil a sheet. */
export async function readWeeks(league: League, from: WeekSources, problems: Problems): Promise<ReadWeek[]> {
  const lastNeeded = lastWeekNeeded(league, from.upTo);
  const horizon = league.weeks.find(({ number }) => number > lastNeeded)?.date ?? '';
  const weeks: ReadWeek[] = [];
  for (const week of league.weeks) {
    from.onWeek?.(week.number);
    const wanted = (match?: Match) =>
      week.number <= lastNeeded || (match?.bowled !== undefined && match.bowled < horizon);
    weeks.push(await readWeek(league, week, wanted, from, problems));
  }
  for (const file of from.weekFiles.unlisted) {
    const isOpen = weeks.some(
      ({ week, state }) => week === file.week && state === 'open' && week.number <= from.upTo,
    );
    if (!file.week || isOpen) await reportUnlisted(league, file, from, problems);
  }

  for (const { week } of weeks.filter(({ week, state }) => state === 'open' && week.number <= from.upTo))
    for (const file of from.weekFiles.passedOver(week))
      problems.report(onlyInAnotherKind(league, week, file));
  for (const week of skippedWeeks(weeks)) problems.report(skippedWeek(league, week));
  return inTurn(weeks);
}
