// Tables of scores for one week: what they would add and replace, and the week's files once they have.
import { bowlerCalled, teamCalled } from '../../league/edit/draft.js';
import { addBowler } from '../../league/edit/members.js';
import { type Difference, type Incoming, type Merged, merged } from '../../league/edit/merge.js';
import {
  entryOf,
  pathAside,
  type TeamEntry,
  writeLineups,
  type Written,
} from '../../league/edit/week-files.js';
import {
  type ChangedFiles,
  type Contents,
  contentsAfter,
  filesInMemory,
  locate,
} from '../../league/files.js';
import { type Team, weekFileName } from '../../league/model.js';
import type { WeekResults } from '../../league/results/bowler-nights.js';
import { lineupMaker, type WeekLineups } from '../../league/results/lineups.js';
import { resultsIn } from '../../league/results/read-weeks.js';
import { enteredIn } from '../../league/results/whole-lineup.js';
import { lineupIn, matchIn, type WeekInProgress } from '../../league/week-in-progress.js';
import { sum } from '../../lists.js';
import { Problems } from '../../problems.js';
import type { ReadOptions } from '../../read/options.js';
import { playedBy, type Player } from '../../read/players.js';
import type { Source } from '../../read/text/source.js';
import { namesIn } from '../../text.js';
import { filesOf } from './change.js';
import { correctedTable } from './corrected.js';
import {
  AS_SUBSTITUTE,
  hasScoresOfItsOwn,
  LEFT_OUT,
  type RowsOfNight,
  rowsOfWeek,
  type Stranger,
  strangersIn,
  withOnly,
} from './incoming-rows.js';
import { openWeek, type WeekRequest } from './open-week.js';
import { type PageProblem, pageProblemsOf } from './page-problems.js';
import type { TableSource } from './tables.js';
import { fixingPairs } from './week-edits.js';

/** What a person has said of the tables. */
export interface Choices {
  /** Who each unknown name is. */
  readonly names?: ReadonlyMap<string, string>;
  /** For whom each substitute bowled. */
  readonly teams?: ReadonlyMap<string, string>;
  /** By the key of a difference, whether the week keeps its own. */
  readonly kept?: ReadonlyMap<string, boolean>;
  /** Rows that name another week are this one's all the same. */
  readonly takesAll?: boolean;
}

export interface IncomingRequest extends WeekRequest, Choices {
  readonly sources: readonly TableSource[];
  readonly options: ReadOptions;
}

export interface TableReview {
  readonly name: string;
  readonly nights: readonly RowsOfNight[];
  readonly strangers: readonly Stranger[];
  /** Those whose team nothing says, by their names in the table. */
  readonly teamless: readonly string[];
  /** Teams that have rows, and no match in this week. */
  readonly idleTeams: readonly string[];
  readonly differences: readonly Difference[];
  readonly added: number;
  readonly same: number;
  readonly errors: readonly PageProblem[];
}

export interface Review {
  readonly tables: readonly TableReview[];
  /** None while an error or a question is open, or if no score would change. */
  readonly changed?: ChangedFiles;
}

/** As the league would read it, under a name that none of its own files has. */
async function resultsOf(
  source: TableSource,
  options: ReadOptions,
  { league, week }: WeekInProgress,
  problems: Problems,
) {
  const path = `incoming/${source.name}`;
  const files = filesInMemory(new Map([[locate(league.file, path), await correctedTable(source, options)]]));
  return resultsIn(
    [{ path, line: 0 }],
    week.games,
    { league: { ...league, sheet: undefined }, files },
    problems,
  );
}

/** A table's scores for one week, and who its unknown names are. */
interface Table {
  readonly results: WeekResults;
  readonly strangers: readonly Stranger[];
}

/** The table's own. `standIns` has a team for some of its names. Whom the week lists as absent is no part of it. */
function lineupsOf(
  { results, strangers }: Table,
  { league, week }: WeekInProgress,
  standIns: ReadonlyMap<string, string>,
  problems: Problems,
) {
  const chosen = strangers.filter(({ choice }) => choice !== AS_SUBSTITUTE && choice !== LEFT_OUT);
  const otherNames = new Map(chosen.map(({ name, choice }) => [name, bowlerCalled(league, choice)]));
  const bowlerFor = (name: string) => otherNames.get(name) ?? bowlerCalled(league, name);
  const named = Array.from(standIns, ([name, team]) => ({
    bowler: bowlerFor(name),
    team: teamCalled(league, team),
    line: 0,
  }));
  const substitutes = [...week.substitutes, ...named];
  return lineupMaker(league, problems, otherNames)({ ...week, absent: [], substitutes }, [results]);
}

/** The names whose scores are in no lineup, since nothing says for whom they bowled. */
function teamlessIn(table: Table, read: WeekInProgress): string[] {
  const nights = [...lineupsOf(table, read, new Map(), new Problems()).lineups.values()].flat();
  const placed = new Set(nights.flatMap(({ games }) => games));
  const hasTeam = (player: Player) => playedBy(player).some((played) => placed.has(played));
  return namesIn(table.results.players.filter((player) => hasScoresOfItsOwn(player) && !hasTeam(player)));
}

/** The week's rows of a table, with each name made a bowler of the league. Gives the league's files with the new ones. */
async function settleNames(
  results: WeekResults,
  request: IncomingRequest,
  before: Contents,
  { league }: WeekInProgress,
) {
  const { names = new Map<string, string>(), teams = new Map<string, string>() } = request;
  const strangers = strangersIn(results, league, names);
  const isLeftOut = (name: string) => names.get(name) === LEFT_OUT || teams.get(name) === LEFT_OUT;
  const newcomers = strangers.filter(({ name, choice }) => choice === AS_SUBSTITUTE && !isLeftOut(name));
  const changes = newcomers.map(({ name, average }) => addBowler(undefined, { name, average }));
  const ofLeague = await filesOf({ changed: new Map(), changes }, request, before);
  const read = await openWeek(request, contentsAfter(before, ofLeague));
  const wanted = withOnly(results, (name) => names.get(name) !== LEFT_OUT);
  const teamless = teamlessIn({ results: wanted, strangers }, read);
  const table = { results: withOnly(results, (name) => !isLeftOut(name)), strangers };
  const standIns = new Map(
    [...teams].filter(([name, team]) => team && teamless.includes(name) && !isLeftOut(name)),
  );
  return { table, read, ofLeague, teamless, standIns, isSettled: teamless.every((name) => teams.get(name)) };
}

/** Each team's scores, laid over those that it has. Only the teams that change get an entry. */
function mergedInto(read: WeekInProgress, incoming: WeekLineups, keeps: Incoming['keeps']) {
  const withScores = read.league.teams.filter((team) => enteredIn(lineupIn(incoming, team)).length > 0);
  const entries = new Map<Team, TeamEntry>();
  const merges: Merged[] = [];
  for (const team of withScores.filter((each) => matchIn(read, each))) {
    const old = entryOf(read, team);
    const nights = enteredIn(lineupIn(incoming, team));
    const merge = merged({ read, team }, old.lineup, { nights, keeps, isStated: incoming.stated.has(team) });
    const { cells = [] } = incoming.paperTotals.find((each) => each.team === team) ?? {};
    const paper = old.paper.map((text, game) => text || (cells[game]?.text ?? ''));
    if (merge.lineup !== old.lineup) entries.set(team, { lineup: merge.lineup, paper });
    merges.push(merge);
  }
  return { entries, merges, idleTeams: namesIn(withScores.filter((team) => !matchIn(read, team))) };
}

/** The week's files get the scores, and the table is kept as it came. */
function written(source: Source, read: WeekInProgress, entries: ReadonlyMap<Team, TeamEntry>): Written {
  const { changed, changes } = writeLineups(read, entries);
  const name = /^week/i.test(source.name) ? source.name : `${weekFileName(read.week.number)} ${source.name}`;
  const aside = pathAside(read.league.file, name, read.files, changed);
  return {
    changed: new Map([...changed, [aside, source.content]]),
    changes: [...fixingPairs(read, [...entries.values()]), ...changes],
  };
}

/** Gives no files while an error or a question is open. */
async function addTable(
  source: TableSource,
  request: IncomingRequest,
  before: Contents,
): Promise<{ review: TableReview; changed?: ChangedFiles }> {
  const { name } = source;
  const problems = new Problems();
  const asItIs = await openWeek(request, before);
  const whole = await resultsOf(source, request.options, asItIs, problems);
  const { nights, results } = rowsOfWeek(whole, asItIs.week, asItIs.league, request.takesAll);
  const { table, read, ofLeague, teamless, standIns, isSettled } = await settleNames(
    results,
    request,
    before,
    asItIs,
  );
  const incoming = lineupsOf(table, read, standIns, isSettled ? problems : new Problems());

  // Two tables may differ from the week in the same game, so each has keys of its own.
  const prefix = `${name}\t`;
  const { entries, merges, idleTeams } = mergedInto(read, incoming, (key) => request.kept?.get(prefix + key));
  const review: TableReview = {
    ...{ name, nights, teamless, idleTeams, strangers: table.strangers },
    differences: merges.flatMap(({ differences }) =>
      differences.map((each) => ({ ...each, key: prefix + each.key })),
    ),
    added: sum(merges.map(({ added }) => added)),
    same: sum(merges.map(({ same }) => same)),
    errors: pageProblemsOf(problems.findings(), 'league').filter(({ severity }) => severity === 'error'),
  };
  if (!isSettled || review.errors.length > 0) return { review };
  if (entries.size === 0) return { review, changed: new Map() };
  const ofWeek = await filesOf(written(source, read, entries), request, contentsAfter(before, ofLeague));
  return { review, changed: new Map([...ofLeague, ...ofWeek]) };
}

/** Each table finds the week as the one before has left it. */
export async function reviewScores(request: IncomingRequest, before: Contents): Promise<Review> {
  const tables: TableReview[] = [];
  let changed: ChangedFiles = new Map();
  let isReady = true;
  for (const source of request.sources) {
    const outcome = await addTable(source, request, contentsAfter(before, changed));
    tables.push(outcome.review);
    changed = new Map([...changed, ...(outcome.changed ?? [])]);
    if (!outcome.changed) isReady = false;
  }
  return { tables, changed: isReady && changed.size > 0 ? changed : undefined };
}
