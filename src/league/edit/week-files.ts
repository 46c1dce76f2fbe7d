// Writes lineups into a week's files. One file has the totals and the places, and another any frames. A file of a
// different kind is copied into those two when one of its teams changes, and is then set aside, whole.
import { basename, dirname, join, relative } from 'pathe';
import { type Code, isFault, UsageError } from '../../errors.js';
import { freeName, stemOf } from '../../paths.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import { isGame, type Origin } from '../../read/players.js';
import type { ReadFile } from '../../read/reading.js';
import { parseScoreCell } from '../../read/schemas.js';
import { inPlaceOf } from '../../read/text/source.js';
import { namesIn } from '../../text.js';
import { type ChangedFiles, type Content, type Files, hasFile, locate } from '../files.js';
import { RESULTS_FOLDER } from '../init/template.js';
import { type Team, weekFileName } from '../model.js';
import { isPlayed, type Turn } from '../results/bowler-nights.js';
import type { ListedRow } from '../results/listed-rows.js';
import {
  type FileGroup,
  homeGroupOf,
  lineupIn,
  unreadFileIn,
  type WeekInProgress,
} from '../week-in-progress.js';
import type { Change } from './draft.js';
import { leftOverRows, rowsFor, type RowToWrite } from './lineup-rows.js';
import { type Lineup, textOf } from './lineup.js';
import {
  framesText,
  gameCellsOf,
  isFramesFile,
  newTable,
  paperRow,
  type Replacement,
  tableIn,
  type TableRow,
  textWithLanes,
  textWithRows,
  textWithScore,
} from './week-table.js';

/** What a team's rows are to say. */
export interface TeamEntry {
  readonly lineup: Lineup;
  /** The totals from the paper: one for each game, and one for the series. */
  readonly paper: readonly string[];
}

/** Files that change, and the changes to the league file that go with them. */
export interface Written {
  readonly changed: ChangedFiles;
  readonly changes: readonly Change[];
}

export function entryOf(read: WeekInProgress, team: Team): TeamEntry {
  const { cells } = read.paperTotals.find((each) => each.team === team) ?? {};
  const paper = Array.from({ length: read.week.games + 1 }, (_, game) => cells?.[game]?.text ?? '');
  return { lineup: lineupIn(read, team), paper };
}

const SET_ASIDE = 'set-aside';
export const PREBOWLED = 'prebowled';

/** Where a file is kept that no longer counts. `taken` are other files that are being written. */
export const pathAside = (leagueFile: string, name: string, files: Files, taken: ChangedFiles): string =>
  freeName(
    locate(leagueFile, join(SET_ASIDE, basename(name))),
    (path) => hasFile(files, path) || taken.has(path),
  );

function usualPathOf({ league, week }: WeekInProgress, { named, match, prebowled }: FileGroup): string {
  const name = `${weekFileName(week.number)}${match ? '-make-up' : ''}.csv`;
  const earlier = league.weeks.findLast(({ number, results }) => number < week.number && results.length > 0);
  const beside = named[0] ?? (league.resultsFolder ? undefined : earlier?.results[0]);
  const folder = beside
    ? dirname(beside.path)
    : prebowled
      ? PREBOWLED
      : (league.resultsFolder?.path ?? RESULTS_FOLDER);
  return locate(league.file, join(folder, name));
}

/** Makes these the group's files, where the league file must name them. */
export function naming(
  { league, week }: WeekInProgress,
  group: FileGroup,
  paths: readonly string[],
): Change[] {
  const { named, match, prebowled } = group;
  const isFoundInFolder = !match && !prebowled && league.resultsFolder && week.results.length === 0;
  const before = new Map(named.map(({ path }) => [locate(league.file, path), path]));
  if (isFoundInFolder || (paths.length === before.size && paths.every((path) => before.has(path)))) return [];
  const names = paths.map((path) => before.get(path) ?? relative(`/${dirname(league.file)}`, `/${path}`));
  const keyPath = [...((match ?? week).keyPath ?? []), prebowled ? 'prebowled' : 'results'];
  return [({ file }) => file.set(keyPath, names.length > 1 ? names : names[0])];
}

/** The files of a group, by what can be done to them. */
function sortedFiles(read: WeekInProgress, group: FileGroup) {
  const tables = group.files.flatMap((file) => {
    const table = tableIn(file, read.week.games);
    return table ? { path: file.name, table } : [];
  });
  const own = tables.find(({ path }) => path === usualPathOf(read, group)) ?? tables[0];
  const frames = group.files.find(
    (file) => isFramesFile(file) && !group.errors.some((each) => each.file === file.name),
  );
  return { own, frames, others: group.files.filter((file) => file.name !== own?.path && file !== frames) };
}

/** The week's own file and that of its frames, which a person need not know of. */
export function ownFilesOf(read: WeekInProgress): string[] {
  const { own, frames } = sortedFiles(read, read.night);
  return [own?.path, frames?.name].filter((path) => path !== undefined);
}

function teamsIn(read: WeekInProgress, file: string): Team[] {
  const isInFile = (origin: Origin | undefined) => origin?.file === file;
  const withScores = [...read.lineups.values()]
    .flat()
    .filter(({ games }) => games.filter(isPlayed).some(isInFile));
  const listed = [...read.rows, ...read.paperTotals].filter(isInFile);
  return [...new Set([...withScores, ...listed].flatMap(({ team }) => team ?? []))];
}

/** A cell with one of these is copied as it is, and has the same error afterwards. */
const OF_ONE_CELL: readonly Code[] = ['bad-total', 'wrong-total'];

function checkCanBeCopied({ errors }: FileGroup, { name, layout }: ReadFile): void {
  const costsScores = (code: Code) => layout?.kind !== 'totals' || !OF_ONE_CELL.includes(code);
  if (errors.some(({ file, code }) => file === name && costsScores(code)))
    throw new UsageError(
      `${name} has an error, so not all of its scores are known. Put that right first, or take the file out`,
    );
}

/** A Series that disagrees with its games goes with them, until one of them is corrected. */
function wrongSeriesOf({ turns }: RowToWrite, { errors }: FileGroup): string | undefined {
  const { record } = turns.find(isGame) ?? {};
  const isUnchanged =
    record?.scores.filter(Boolean).length ===
    turns.filter((turn) => isPlayed(turn) && turn.record === record).length;
  const isWrong = errors.some(
    ({ code, file, line }) => code === 'wrong-total' && file === record?.file && line === record?.line,
  );
  return isUnchanged && isWrong ? record?.sums.find((sum) => typeof sum === 'number')?.toString() : undefined;
}

/** A row with a score that fits no lineup stays as it is, with its error. */
function isShownWhole({ file, line, cells, bowler }: ListedRow, lineup: Lineup): boolean {
  const turns = lineup.flatMap(({ games }) =>
    games.filter((turn) => turn?.file === file && turn.line === line),
  );
  const isRepeatedAbsence = (text: string) =>
    /^a\d*$/i.test(text) && lineup.some((night) => night.bowler === bowler);
  return cells.every(
    ({ text, column }) => !text || turns.some((turn) => turn?.column === column) || isRepeatedAbsence(text),
  );
}

type Entries = ReadonlyMap<Team, TeamEntry>;

/** The teams that are to have other rows in these files. */
function teamsChangedIn(read: WeekInProgress, group: FileGroup, wanted: Entries): Team[] {
  const textsOf = (team: Team, lineup: Lineup) =>
    JSON.stringify(
      rowsFor(group, { read, team }, lineup).map(({ name, turns }) => [name, turns.map(textOf)]),
    );
  return [...wanted].flatMap(([team, { lineup }]) =>
    homeGroupOf(read, team) === group || textsOf(team, lineup) !== textsOf(team, lineupIn(read, team))
      ? team
      : [],
  );
}

function writeGroup(
  read: WeekInProgress,
  group: FileGroup,
  wanted: Entries,
  changed: Map<string, Content | undefined>,
): Change[] {
  const { league, week, files, encoding } = read;
  const edited = teamsChangedIn(read, group, wanted);
  if (edited.length === 0) return [];
  const unread = unreadFileIn(group);
  if (unread) throw new UsageError(`${unread} cannot be read. Put that right first, or take the file out`);

  // 1. Any other file that has one of these teams is copied in, with all its teams.
  const { own, frames, others } = sortedFiles(read, group);
  const copied = others.filter(({ name }) => teamsIn(read, name).some((team) => edited.includes(team)));
  for (const file of copied) checkCanBeCopied(group, file);
  const staying = namesIn(others.filter((file) => !copied.includes(file)));
  const isElsewhere = ({ file }: Turn) => staying.includes(file);
  const teams = [...new Set([...copied.flatMap(({ name }) => teamsIn(read, name)), ...edited])];
  const entryFor = (team: Team) => wanted.get(team) ?? entryOf(read, team);
  const rowsOf = (team: Team) => rowsFor(group, { read, team }, entryFor(team).lineup);
  const leftOver = leftOverRows(read, group, namesIn(copied));

  // 2. Each team's rows take the place of those that it has.
  const isOwn = ({ file }: Origin) => file === own?.path;
  const tableRowOf = (row: RowToWrite, line?: number): TableRow => ({
    ...row,
    line,
    games: gameCellsOf(row, isElsewhere),
    series: wrongSeriesOf(row, group),
  });
  function replacementFor(team: Team): Replacement {
    const old = read.rows.filter(
      (row) => row.team === team && isOwn(row) && isShownWhole(row, lineupIn(read, team)),
    );
    const lineOf = ({ bowler }: RowToWrite) => old.find((row) => bowler && row.bowler === bowler)?.line;
    const rows = rowsOf(team).map((row) => tableRowOf(row, lineOf(row)));
    if (group !== homeGroupOf(read, team)) return { lines: old.map(({ line }) => line), rows };
    const { paper } = entryFor(team);
    const oldPaper = read.paperTotals.filter((each) => each.team === team && isOwn(each)).slice(0, 1);
    const ofPaper = paper.some(Boolean) ? [{ ...paperRow(team.name, paper), lanes: rows[0]?.lanes }] : [];
    return {
      lines: [...old, ...oldPaper].map(({ line }) => line).sort((a, b) => a - b),
      rows: [...rows, ...ofPaper],
    };
  }
  const replacements = [
    ...teams.map(replacementFor),
    { lines: [], rows: leftOver.map((row) => tableRowOf(row)) },
  ];
  const totals = textWithRows(own?.table ?? newTable(week.games), replacements);
  const withFrames = [...new Set([...(frames ? teamsIn(read, frames.name) : []), ...teams])];
  const framesLeftOver = frames ? leftOverRows(read, group, [frames.name]) : [];
  const marks = framesText([...withFrames.flatMap(rowsOf), ...leftOver, ...framesLeftOver], isElsewhere);

  // 3. The files are written, and the league file names them where it must.
  const contentOf = (path: string) => files.read(path, MAX_INPUT_BYTES);
  for (const { name } of copied)
    changed.set(pathAside(league.file, name, files, changed), contentOf(name)).set(name, undefined);
  const isTaken = (path: string) =>
    changed.has(path) ? changed.get(path) !== undefined : hasFile(files, path);
  const totalsPath = own?.path ?? freeName(usualPathOf(read, group), isTaken);
  const framesPath = frames?.name ?? freeName(`${stemOf(totalsPath)}-frames.csv`, isTaken);
  if (totals !== own?.table.text)
    changed.set(totalsPath, inPlaceOf(own ? contentOf(own.path) : '', totals, encoding));
  if (marks !== frames?.text) changed.set(framesPath, marks && inPlaceOf('', marks, encoding));
  const kept = group.named.map(({ path }) => locate(league.file, path)).filter((path) => isTaken(path));
  return naming(read, group, [...new Set([...kept, totalsPath, ...(marks ? [framesPath] : [])])]);
}

export function writeLineups(read: WeekInProgress, wanted: Entries): Written {
  const changed = new Map<string, Content | undefined>();
  return { changed, changes: read.groups.flatMap((group) => writeGroup(read, group, wanted, changed)) };
}

/** One score for another moves nobody, so only its cell changes. Nothing if it is not as simple as that. */
export function correctInPlace(
  read: WeekInProgress,
  old: Turn | undefined,
  text: string,
): Written | undefined {
  const file = read.groups.flatMap(({ files }) => files).find(({ name }) => name === old?.file);
  const table = file && tableIn(file, read.week.games);
  const score = parseScoreCell(text);
  if (!table || !isGame(old) || isFault(score) || typeof score !== 'number') return undefined;
  const content = inPlaceOf(
    read.files.read(old.file, MAX_INPUT_BYTES),
    textWithScore(table, old, text),
    read.encoding,
  );
  return { changed: new Map([[old.file, content]]), changes: [] };
}

/** The rows of these teams, where a table can be rewritten and has a column for their lanes. */
export function withTeamsOnLanes(
  read: WeekInProgress,
  lanesOf: ReadonlyMap<Team | undefined, string>,
): ChangedFiles {
  const changed = new Map<string, Content>();
  for (const file of read.night.files) {
    const table = tableIn(file, read.week.games);
    const lanesByLine = [...read.rows, ...read.paperTotals].flatMap((row): [number, string][] => {
      const lanes = lanesOf.get(row.team);
      return lanes && row.file === file.name ? [[row.line, lanes]] : [];
    });
    const text = table ? textWithLanes(table, new Map(lanesByLine)) : file.text;
    if (text !== file.text)
      changed.set(file.name, inPlaceOf(read.files.read(file.name, MAX_INPUT_BYTES), text, read.encoding));
  }
  return changed;
}
